package sheet

import (
	"bytes"
	"errors"
	"regexp"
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
