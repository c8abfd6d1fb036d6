package formats

import (
	"slices"

	"parlor/backend/fault"
	"parlor/backend/library/sheet"
	"parlor/backend/library/unzip"
)

// together is the sheet that the parts of one board make. No real one can have a slash in its name.
const together = "/"

func (d *draft) readWorkbook(archive *unzip.Archive) error {
	sheets, err := sheet.Workbook(archive)
	if err != nil {
		return err
	}
	if len(sheets) == 0 {
		return fault.New(fault.Invalid, "This workbook is empty.")
	}
	var options []Option
	for _, table := range sheets {
		options = append(options, Option{table.Name, table.Name})
	}
	usual := max(0, slices.IndexFunc(sheets, func(t sheet.Table) bool { return layoutOf(t) < len(tableLayouts)-1 }))
	parts := slices.DeleteFunc(slices.Clone(sheets), func(t sheet.Table) bool { return !namesPartOfBoard(t.Name) })
	if len(parts) < 2 && areCategories(sheets) {
		parts = sheets
	}
	if len(parts) > 1 {
		usual, options = len(sheets), append(options, Option{together, "The sheets together"})
	}
	chosen, err := d.pick(ChooseSheet, "Sheet", options, usual)
	if err != nil {
		return err
	}
	if chosen < len(sheets) {
		parts = sheets[chosen : chosen+1]
	}
	d.warnOfUnread(sheets, parts)
	if sheet.HasPictures(archive) {
		d.note("Pictures that lie on a sheet are not imported. Name a clue's picture in a column called Image, " +
			"and drop its file with the workbook.")
	}
	if cells := sheet.BareFormulas(archive); len(cells) > 0 {
		d.note("Formulas that were never worked out are read as empty: %s. "+
			"Open the workbook in a spreadsheet program, and save it.", list(cells))
	}
	return d.readTable(joinSheets(parts))
}

func namesPartOfBoard(name string) bool {
	_, isRound := roundTitle(name)
	return isRound || slices.Contains([]string{"clueText", "correctResponse"}, meaningOf(name))
}

// areCategories is true of short lists that all have one header, which names no category.
func areCategories(sheets []sheet.Table) bool {
	header := sheets[0].Head[0]
	return isHeader(header) && !mapByName(header).has("cat") && !slices.ContainsFunc(sheets, func(t sheet.Table) bool {
		return !slices.Equal(t.Head[0].Cells, header.Cells) || len(t.Head) > 1+maxGridRows
	})
}

// sideBySide joins a list of questions and one of their answers, if the two agree in the columns that they share.
func sideBySide(questions, answers sheet.Table) (joined sheet.Table, ok bool) {
	left, right := slices.Collect(questions.Rows), slices.Collect(answers.Rows)
	header, answer := left[0], slices.Index(mapByName(right[0]), "correctResponse")
	if len(left) != len(right) || answer < 0 || mapByName(header).has("correctResponse") || isGrid(questions) {
		return joined, false
	}
	for i, row := range left {
		for column, name := range right[0].Cells {
			if own := slices.Index(header.Cells, name); own >= 0 && row.Cell(own) != right[i].Cell(column) {
				return joined, false
			}
		}
		cells := slices.Concat(row.Cells, make([]string, header.Filled))
		left[i] = sheet.NewRow(row.Number, slices.Insert(cells, header.Filled, right[i].Cell(answer))...)
	}
	return sheet.Of("", left), true
}

func (d *draft) warnOfUnread(sheets, read []sheet.Table) {
	var unread []string
	for _, table := range sheets {
		if !slices.ContainsFunc(read, func(t sheet.Table) bool { return t.Name == table.Name }) {
			unread = append(unread, quote(table.Name))
		}
	}
	if len(unread) > 0 {
		d.note("The workbook's other sheets were not read: %s.", list(unread))
	}
}

// joinSheets puts each sheet's name above it as a title, which is how one sheet would hold them all.
func joinSheets(sheets []sheet.Table) sheet.Table {
	if len(sheets) == 1 {
		return sheets[0]
	}
	if joined, ok := sideBySide(sheets[0], sheets[1]); ok && len(sheets) == 2 {
		return joined
	}
	var rows []sheet.Row
	for _, table := range sheets {
		rows = slices.AppendSeq(append(rows, sheet.NewRow(0, table.Name)), table.Rows)
	}
	return sheet.Of("", rows)
}
