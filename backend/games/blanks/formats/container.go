package formats

import (
	"errors"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"parlor/backend/fault"
	"parlor/backend/library"
	"parlor/backend/library/sheet"
	"parlor/backend/library/unzip"
)

// sniffed bytes of a file that is too large are enough to tell whether it is a deck.
const sniffed = 64 << 10

var (
	// deckFileName only narrows the search in a zip. What such a file holds is still told by its content.
	deckFileName = regexp.MustCompile(`(?i)\.(json5?|csv|tsv|txt)$`)
	// boardFileName matches what else the quiz would read from a zip.
	boardFileName = regexp.MustCompile(`(?i)\.(xlsx|siq)$|^content\.xml$`)
	markupStart   = regexp.MustCompile(`(?i)^\s*(<(\?xml|!doctype|html|table)|\{\\rtf|%PDF-)`)

	errNoDecks = fault.New(fault.Invalid, "There is no deck in here. Parlor looks for JSON, CSV and text files of cards.")
)

// contents are the drafts of a source's files. The claim holds even beside an error.
type contents struct {
	drafts   []*draft
	claim    library.Claim
	warnings []Warning
	err      error
}

func fileOf(source library.Source) file {
	return file{dir: filepath.ToSlash(source.Dir), name: source.Name, shown: source.Name, data: source.Data}
}

func open(source library.Source) (all contents) {
	for _, part := range slices.Concat([]library.Source{source}, source.With) {
		found := openFile(fileOf(part), source.Choices[ChooseEncoding])
		all.claim = max(all.claim, found.claim)
		if found.err != nil {
			all.err = fileOf(part).blame(found.err, len(source.With) > 0)
			return all
		}
		all.drafts, all.warnings = append(all.drafts, found.drafts...), append(all.warnings, found.warnings...)
	}
	if len(source.With) > 0 { // No other game would read them all.
		all.claim = library.Certain
	}
	return all
}

func openFile(f file, encoding string) contents {
	if !unzip.Is(f.data) {
		d, err := readFile(f, encoding)
		return contents{drafts: []*draft{d}, claim: d.claim, err: err}
	}
	archive, err := unzip.Open(f.data)
	switch {
	case err != nil:
		return contents{err: err}
	case sheet.IsWorkbook(archive):
		d := &draft{file: f}
		err := d.readWorkbook(archive)
		return contents{drafts: []*draft{d}, claim: d.claim, err: err}
	}
	return openZip(archive, path.Join(f.dir, stemOf(f.name)), encoding)
}

// readFile returns a draft even beside an error, for the sake of its claim.
func readFile(f file, encoding string) (*draft, error) {
	d := &draft{file: f}
	if len(f.data) > MaxBytes {
		if text, _, _ := sheet.Decode(f.data[:sniffed], encoding); text != "" {
			_ = d.readText(text) // Only the claim is wanted.
		}
		return d, errTooLarge
	}
	text, page, err := sheet.Decode(f.data, encoding)
	switch {
	case errors.Is(err, sheet.ErrBinary), markupStart.MatchString(text[:min(len(text), sniffed)]):
		return d, errNotADeck
	case err != nil:
		return d, err
	case page != nil:
		d.encoding = page.ID
	}
	return d, d.readText(text)
}

func (d *draft) readText(text string) error {
	if strings.TrimSpace(text) == "" {
		return fault.New(fault.Invalid, "This file is empty.")
	} else if isJSON(text) {
		return d.readJSON(text)
	}
	tables := sheet.Delimited(text)
	if table, columns, ok := findColumns(tables, d.file); ok {
		return d.readTable(table, columns)
	}
	return d.readLines(text, tables[0])
}

// A member is a file of a zip that has been read.
type member struct {
	*draft
	err error
}

func openZip(archive *unzip.Archive, dir, encoding string) contents {
	names := slices.DeleteFunc(archive.Names(), func(name string) bool { return !deckFileName.MatchString(name) })
	if archive.Size(deckFileName.MatchString) > MaxBytes {
		if slices.ContainsFunc(names, func(name string) bool { return strings.HasSuffix(name, "answers.json") }) {
			return contents{claim: library.Likely, err: errTooLarge}
		}
		return contents{err: errTooLarge}
	}
	var members []member
	for _, name := range names {
		data, err := archive.Read(name, MaxBytes)
		if err != nil {
			return contents{err: err}
		}
		d, err := readFile(file{path.Join(dir, path.Dir(name)), path.Base(name), name, data}, encoding)
		members = append(members, member{d, err})
	}
	found := choose(members)
	if slices.ContainsFunc(archive.Names(), boardFileName.MatchString) {
		found.claim = min(found.claim, library.Unlikely)
	}
	return found
}

// choose keeps the files that are decks. Beside a file that surely is one, a text that merely could be is a read-me.
func choose(members []member) (found contents) {
	for _, m := range members {
		found.claim = max(found.claim, m.claim)
	}
	least, ceiling := max(library.Unlikely, min(found.claim, library.Likely)), library.Certain
	for _, m := range members {
		switch extension := strings.ToLower(path.Ext(m.file.name)); {
		case m.claim >= least, m.half != "" && m.claim != library.Foreign:
			found.drafts = append(found.drafts, m.draft)
			if found.err == nil {
				found.err = m.file.blame(m.err, true)
			}
			continue
		case extension == ".txt":
		case found.claim < library.Certain: // It may be a board, and the rest its notes.
			ceiling = library.Unlikely
		default:
			ceiling = library.Likely
		}
		found.warnings = append(found.warnings,
			Warning{Place: m.file.shown, Message: "This file is not a deck, and was left out."})
	}
	if found.claim = min(found.claim, ceiling); len(found.drafts) == 0 {
		found.err = errNoDecks
	}
	return found
}
