package formats

import (
	"slices"

	"parlor/backend/fault"
	"parlor/backend/library/sheet"
	"parlor/backend/library/unzip"
)

// allRounds is the sheet that those named after rounds make together. No real one can have a slash in its name.
const allRounds = "/"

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
	if len(parts) > 1 {
		usual, options = len(sheets), append(options, Option{allRounds, "The rounds together"})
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
	return d.readTable(joinSheets(parts))
}

func namesPartOfBoard(name string) bool {
	_, isRound := roundTitle(name)
	return isRound || slices.Contains([]string{"clueText", "correctResponse"}, meaningOf(name))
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
	var rows []sheet.Row
	for _, table := range sheets {
		rows = slices.AppendSeq(append(rows, sheet.NewRow(0, table.Name)), table.Rows)
	}
	return sheet.Of("", rows)
}
