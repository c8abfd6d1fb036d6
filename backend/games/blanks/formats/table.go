package formats

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"parlor/backend/fault"
	"parlor/backend/games/blanks/content"
	"parlor/backend/library"
	"parlor/backend/library/sheet"
	"parlor/backend/library/unzip"
)

var errBoard = fault.New(fault.Invalid, "This looks like a quiz board, not a deck. "+
	"A sheet of cards has two columns: questions and answers, or each card's type and its text.")

func (d *draft) readTable(table sheet.Table, c columns) error {
	claim := c.claimOn(table)
	if d.claim, d.layout = max(d.claim, claim), "two columns of cards"; claim == library.Foreign {
		return errBoard
	}
	ignored := map[int]bool{}
	for row := range table.Rows {
		place := join(", ", table.Name, fmt.Sprint("Row ", row.Number))
		switch {
		case row.Number < c.header.Number || row.Number <= c.titles:
			d.warn(place, strings.Join(row.Words(), " "), "This was taken for a title, and was left out.")
			continue
		case slices.Equal(row.Cells, c.header.Cells): // Sheets that were joined repeat their header.
			continue
		case row.Unclosed:
			d.warn(place, "", "A quotation mark is opened and never closed. It was kept as part of the text.")
		}
		if err := d.readRow(c.mended(row, table.Separator), c, place, ignored); err != nil {
			return err
		}
	}
	return nil
}

// mended puts together a last cell that was cut at a comma, for want of quotation marks.
func (c columns) mended(row sheet.Row, separator byte) sheet.Row {
	last := max(c.kind, c.text, c.takes, c.header.Filled-1)
	if row.Spaced && c.text >= 0 && c.text == last && row.Filled > last+1 && row.Filled <= len(row.Cells) {
		text := strings.Join(row.Cells[last:row.Filled], string(separator)+" ")
		row.Cells = append(slices.Clone(row.Cells[:last]), text)
	}
	return row
}

func (d *draft) readRow(row sheet.Row, c columns, place string, ignored map[int]bool) error {
	for i, cell := range row.Cells {
		switch name := c.header.Cell(i); {
		case cell == "" || c.uses(i) || ignored[i]:
		case name != "":
			ignored[i] = true
			d.warn("Column "+sheet.ColumnName(i), "", "The column “%.40s” holds no cards, and was left out.", name)
		case len(d.warnings) > content.MaxCards:
			return errTooMany
		default:
			d.warn(place, cell, "This stands beside the two columns, and was left out. "+
				"If it is the end of a card, put that card in double quotation marks.")
		}
	}
	takes := numberOf(row.Cell(c.takes))
	if c.kind < 0 {
		return cmp.Or(d.addCell(content.Questions, card{place, row.Cell(c.questions), takes}),
			d.addCell(content.Answers, card{place, row.Cell(c.answers), 0}))
	}
	text, pile := row.Cell(c.text), pileNamed(row.Cell(c.kind))
	if pile == "" && text != "" {
		pile = pileOf(text)
		d.warn(place, text, "Its type is “%.40s”, so it was put with the %s.", row.Cell(c.kind), pile)
	} else if pile == "" && row.Cell(c.kind) != "" {
		d.warn(place, row.Cell(c.kind), "This is not a type with a card beside it, and was left out.")
	}
	return d.addCell(pile, card{place, text, takes})
}

func (d *draft) addCell(pile content.Pile, c card) error {
	if c.text == "" {
		return nil
	}
	return d.add(pile, c)
}

// readWorkbook reads all the sheets into one deck. A sheet of one column may be named after its pile.
func (d *draft) readWorkbook(archive *unzip.Archive) error {
	tables, err := sheet.Workbook(archive)
	if err != nil {
		return err
	}
	for _, table := range tables {
		if _, c, ok := findColumns([]sheet.Table{table}, d.file); ok {
			err = d.readTable(table, c)
		} else {
			err = d.readColumn(table)
		}
		switch {
		case err != nil && !fault.Is(err, fault.TooLarge):
			d.claim = library.Foreign
			return err
		case err != nil:
			return err
		case table.Cut:
			return fault.New(fault.TooLarge, "Parlor reads %d rows of a workbook's sheet. Save this one as CSV.", sheet.MaxRows)
		}
	}
	return nil
}

func (d *draft) readColumn(table sheet.Table) error {
	var lines []card
	for row := range table.Rows {
		lines = append(lines, card{place: fmt.Sprint(table.Name, ", Row ", row.Number), text: strings.Join(row.Words(), " ")})
	}
	d.claim, d.layout = max(d.claim, library.Unlikely), cmp.Or(d.layout, "a card on each row")
	if texts := textsOf(lines); most(texts, hasBlank) {
		d.claim = max(d.claim, library.Possible)
	}
	return d.addLines(lines, pileNamed(table.Name))
}
