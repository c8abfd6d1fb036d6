package formats

import (
	"bytes"
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"

	"parlor/backend/fault"
	"parlor/backend/library/gather"
	"parlor/backend/library/sheet"
	"parlor/backend/library/unzip"
)

const saveAgain = "In your spreadsheet program, save or download the sheet as .xlsx or CSV, and import that."

var (
	// oleSignature begins an .xls file, and a workbook that has a password.
	oleSignature = []byte("\xD0\xCF\x11\xE0")
	markupStart  = regexp.MustCompile(`(?i)^\s*(<(\?xml|!doctype|html|table)|\{\\rtf|%PDF-)`)
	// boardFileName only narrows the search in a zip. What such a file holds is still told by its content.
	boardFileName = regexp.MustCompile(`(?i)\.(csv|tsv|txt|json|xlsx|siq)$`)

	errNotABoard = fault.New(fault.Invalid, "This file is not a board. "+
		"Parlor imports a spreadsheet (.xlsx or CSV), a .cluejack.json file or a SIGame pack, also from a zip.")
)

func (d *draft) readFile(data []byte) error {
	switch {
	case bytes.HasPrefix(data, oleSignature):
		return fault.New(fault.Invalid, "This is an old Office file, or one with a password. %s", saveAgain)
	case !unzip.Is(data):
		return d.readText(data)
	}
	archive, err := unzip.Open(data)
	switch {
	case err != nil:
		return err
	case sheet.IsWorkbook(archive):
		return d.readWorkbook(archive)
	case archive.Has("mimetype"), archive.Has("Index/Document.iwa"), archive.Has("xl/workbook.bin"):
		return fault.New(fault.Invalid, "Parlor cannot open this program's own kind of file. %s", saveAgain)
	case len(d.inside) > 0 && !archive.Has(siqContent):
		return fault.New(fault.Invalid, "This is a zip inside a zip. Unpack it, and import what is inside.")
	}
	d.inside = append(d.inside, gather.Listed(archive.Names(), archive.Open))
	if archive.Has(siqContent) {
		return readSIQ(d, archive)
	}
	return d.readZip(archive)
}

func (d *draft) readZip(archive *unzip.Archive) error {
	var files []Option
	for _, name := range archive.Names() {
		if boardFileName.MatchString(name) {
			files = append(files, Option{name, name})
		}
	}
	if len(files) == 0 {
		return errNotABoard
	}
	notText := slices.IndexFunc(files, func(file Option) bool { return !strings.EqualFold(path.Ext(file.Value), ".txt") })
	chosen, err := d.pick(ChooseFile, "File", files, max(notText, 0))
	if err != nil {
		return err
	}
	name := files[chosen].Value
	if len(files) > 1 {
		d.note("Of the %d files in the zip that could be boards, only %s was read.", len(files), quote(name))
	}
	data, err := archive.Read(name, MaxFileSize)
	if err != nil {
		return err
	}
	d.Board.Name = boardName(name)
	return d.readFile(data)
}

func (d *draft) readText(data []byte) error {
	text, page, err := sheet.Decode(data, d.choices[ChooseEncoding])
	switch {
	case errors.Is(err, sheet.ErrBinary), markupStart.MatchString(text):
		return errNotABoard
	case err != nil:
		return err
	case strings.TrimSpace(text) == "":
		return fault.New(fault.Invalid, "This file is empty. Save the board again as CSV, and import that.")
	}
	if page != nil {
		if err := d.offerCodePages(page); err != nil {
			return err
		}
	}
	if isJSON(text) {
		return d.readAnyJSON(text)
	}
	return d.readTable(sheet.Delimited(text)...)
}

func (d *draft) offerCodePages(used *sheet.CodePage) error {
	options := make([]Option, len(sheet.CodePages))
	for i, page := range sheet.CodePages {
		options[i] = Option{page.ID, page.Name}
	}
	if d.choices[ChooseEncoding] == "" {
		d.note("The file is not in UTF-8, and was read as %s text. "+
			"If letters look wrong, choose another encoding, or save it as “CSV UTF-8”.", used.Name)
	}
	_, err := d.pick(ChooseEncoding, "Encoding", options, slices.Index(options, Option{used.ID, used.Name}))
	return err
}
