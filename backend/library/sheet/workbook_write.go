package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// WriteWorkbook returns rows as an .xlsx file, the first of them a header that stays in view.
func WriteWorkbook(name string, rows [][]string) ([]byte, error) {
	book := excelize.NewFile()
	defer book.Close()
	bold, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	err = errors.Join(err,
		book.SetSheetName(book.GetSheetName(0), name),
		book.SetRowStyle(name, 1, 1, bold),
		book.SetPanes(name, &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}),
	)
	widths := map[string]int{}
	for i, row := range rows {
		for j, cell := range row {
			const margin, widest = 2, 60
			column := ColumnName(j)
			widths[column] = max(widths[column], min(len(cell)+margin, widest))
			if cell != "" {
				err = errors.Join(err, book.SetCellValue(name, column+strconv.Itoa(i+1), typed(cell)))
			}
		}
	}
	for column, width := range widths {
		err = errors.Join(err, book.SetColWidth(name, column, column, float64(width)))
	}
	var out bytes.Buffer
	if err = errors.Join(err, book.Write(&out)); err != nil {
		return nil, fmt.Errorf("writing a workbook: %w", err)
	}
	return out.Bytes(), nil
}

// codedLetter matches a text that a workbook would take for the code of a character.
var codedLetter = regexp.MustCompile(`_x[[:xdigit:]]{4}_`)

// typed makes a number of a cell only if it would be shown the same, so that 007 stays as it is.
func typed(cell string) any {
	if n, err := strconv.ParseInt(cell, 10, 32); err == nil && strconv.FormatInt(n, 10) == cell {
		return n
	}
	cell = codedLetter.ReplaceAllString(cell, "_x005F$0")
	if strings.HasPrefix(cell, "'") { // A text cell never runs, but one that looks escaped would lose its apostrophe.
		return escapeFormula(cell)
	}
	return cell
}
