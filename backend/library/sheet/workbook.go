package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"parlor/backend/fault"
	"parlor/backend/library/unzip"
)

const (
	// maxWorkbookXML is some ten times what [MaxRows] full rows take.
	maxWorkbookXML = 50 << 20
	maxSheets      = 100
	// maxTags bounds what a small file can be decoded into, and maxWorkbookCells the empty cells that lie
	// to the left of full ones.
	maxTags          = 2_000_000
	maxWorkbookCells = 5_000_000
)

var errLargeWorkbook = fault.New(fault.TooLarge, "This workbook unpacks to more than %d MB, or has millions of cells. "+
	"Save the sheet that you want as CSV, and import that.", maxWorkbookXML>>20)

var errDamagedWorkbook = fault.New(fault.Invalid,
	"This workbook is damaged. Open it in your spreadsheet program, and save it again as .xlsx or CSV.")

// IsWorkbook reports whether an archive is an .xlsx file.
func IsWorkbook(archive *unzip.Archive) bool { return archive.Has("xl/workbook.xml") }

// HasPictures reports whether any picture lies on a workbook's sheets.
func HasPictures(archive *unzip.Archive) bool {
	for _, name := range archive.Names() {
		if strings.HasPrefix(name, "xl/media/") {
			return true
		}
	}
	return false
}

// bareFormula matches a cell whose formula was written by a program, and has never been worked out.
var bareFormula = regexp.MustCompile(`<c r="(\w+)"(?: s="\d+")?><f[^<]*</f>(?:<v ?/>|<v></v>)?</c>`)

// BareFormulas names the first few cells that have a formula but no result, and so read as empty.
func BareFormulas(archive *unzip.Archive) (cells []string) {
	for _, name := range archive.Names() {
		if strings.HasPrefix(name, "xl/worksheets/") {
			part, _ := archive.Read(name, maxWorkbookXML) // [Workbook] has refused what cannot be read.
			for _, found := range bareFormula.FindAllSubmatch(part, MaxCells) {
				cells = append(cells, string(found[1]))
			}
		}
	}
	return cells
}

// Workbook returns the sheets that are visible and hold anything, with each cell as a spreadsheet would show it.
func Workbook(archive *unzip.Archive) (tables []Table, err error) {
	if err := checkXML(archive); err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil { // excelize trusts some of a file's indexes.
			tables, err = nil, errDamagedWorkbook
		}
	}()
	// With the two limits equal, nothing is unpacked to disk.
	limits := excelize.Options{UnzipSizeLimit: unzip.MaxUnpacked, UnzipXMLSizeLimit: unzip.MaxUnpacked}
	book, err := excelize.OpenReader(bytes.NewReader(archive.Data), limits)
	if err != nil {
		return nil, errDamagedWorkbook
	}
	defer book.Close()
	names := book.GetSheetList()
	if len(names) > maxSheets {
		return nil, fault.New(fault.TooLarge, "This workbook has more than %d sheets. Save one of them as CSV.", maxSheets)
	}
	cellsLeft := maxWorkbookCells
	for _, name := range names {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		table, err := readSheet(book, name, &cellsLeft)
		if cellsLeft < 0 {
			return nil, errLargeWorkbook
		} else if err != nil {
			return nil, errDamagedWorkbook
		}
		if len(table.Head) > 0 {
			tables = append(tables, table)
		}
	}
	return tables, nil
}

// checkXML looks over the parts before excelize, which has no limits but one on size, decodes them.
func checkXML(archive *unzip.Archive) error {
	isText := func(name string) bool { return !strings.HasPrefix(name, "xl/media/") }
	if archive.Size(isText) > maxWorkbookXML {
		return errLargeWorkbook
	}
	tags := 0
	for _, name := range archive.Names() {
		if !strings.HasSuffix(strings.ToLower(name), ".xml") {
			continue
		}
		part, err := archive.Read(name, maxWorkbookXML)
		if err != nil {
			return errDamagedWorkbook
		}
		if tags += bytes.Count(part, []byte("<")); tags > maxTags {
			return errLargeWorkbook
		}
	}
	return nil
}

// bareFraction matches how excelize writes three quarters, where a spreadsheet shows no 0.
var bareFraction = regexp.MustCompile(`^0 +(\d+/\d+) *$`)

func readSheet(book *excelize.File, name string, cellsLeft *int) (Table, error) {
	cursor, err := book.Rows(name)
	if err != nil {
		return Table{}, err
	}
	var rows []Row
	for number := 1; len(rows) <= MaxRows && number <= excelize.TotalRows && cursor.Next(); number++ {
		cells, err := cursor.Columns()
		if *cellsLeft -= len(cells); err != nil || *cellsLeft < 0 {
			return Table{}, errors.Join(err, cursor.Close())
		}
		for i, cell := range cells {
			if fraction := bareFraction.FindStringSubmatch(cell); fraction != nil {
				cells[i] = fraction[1]
			}
		}
		if row := NewRow(number, cells...); row.Filled > 0 {
			rows = append(rows, row)
		}
	}
	table := Of(Tidy(name), rows)
	table.Cut = len(rows) > MaxRows
	return table, errors.Join(cursor.Error(), cursor.Close())
}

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
