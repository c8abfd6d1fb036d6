package formats

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/games/blanks/content"
	"parlor/backend/library"
	"parlor/backend/library/sheet"
)

// The formats that a deck can be written in.
const (
	AsJSON = "json"
	AsZip  = "zip"
	AsCSV  = "csv"
	AsText = "txt"
)

// deckFile is a deck file, or with only one of the piles a file of a deck's folder.
type deckFile struct {
	Name        string         `json:"name"`
	Title       string         `json:"title"`
	Description string         `json:"description"`
	Theme       engine.Look    `json:"theme,omitzero"`
	Variants    []string       `json:"variants,omitzero"`
	Questions   []fileQuestion `json:"questions,omitzero"`
	Answers     []string       `json:"answers,omitzero"`
}

type fileQuestion struct {
	Text   string `json:"text"`
	Blanks int    `json:"blanks"`
}

// Write exports a deck. [Losses] says what the file leaves out.
func Write(deck *content.Deck, format string, now time.Time) (file library.File, err error) {
	switch format {
	case AsJSON:
		file.Data = fileFor(deck).encode()
	case AsZip:
		file.Data, err = writeFolder(fileFor(deck), now)
	case AsCSV:
		file.Data, err = writeCSV(deck)
	case AsText:
		file.Data = writeText(deck)
	default:
		return file, fault.New(fault.Invalid, "A deck is exported as json, zip, csv or txt.")
	}
	file.Name = FileName(deck, format)
	return file, err
}

// FileName is that of an export.
func FileName(deck *content.Deck, format string) string {
	if format == AsJSON {
		format = "deck.json"
	}
	return sheet.FileName(deck.Name, "Deck") + "." + format
}

// Template is a sheet with a few cards to write over.
func Template() ([]byte, error) {
	return writeCSV(&content.Deck{
		Questions: []content.Question{
			{Text: "The picnic was going well until ____."},
			{Text: "First came ____, and then came ____."},
			{Text: "What is that under the sofa?"},
		},
		Answers: []string{"a very small tuba", "seven damp socks", "yodelling", "the neighbour’s goat"},
	})
}

func fileFor(deck *content.Deck) deckFile {
	file := deckFile{
		Name: cmp.Or(deck.Key, keyOf(deck.Name)), Title: deck.Name, Description: deck.Description, Theme: deck.Theme,
		Questions: []fileQuestion{}, Answers: append([]string{}, deck.Answers...),
	}
	if deck.IsExtension() {
		file.Variants = deck.Extends
	}
	for _, question := range deck.Questions {
		file.Questions = append(file.Questions, fileQuestion{question.Text, question.Takes()})
	}
	return file
}

func (f deckFile) encode() []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(f) // It is plain data, and a buffer takes everything.
	return out.Bytes()
}

// writeFolder zips the two files where a data folder keeps them.
func writeFolder(file deckFile, now time.Time) ([]byte, error) {
	prefix := path.Join(variantsFolder, slug(file.Name)) + "/"
	if len(file.Variants) > 0 {
		prefix = path.Join(extensionsFolder, slug(file.Name)) + "/"
	} else if file.Name == content.Base {
		prefix = content.Base + "-"
	}
	questions, answers := file, file
	questions.Answers, answers.Questions = nil, nil
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for i, half := range []deckFile{questions, answers} {
		name := prefix + []string{"questions.json", "answers.json"}[i]
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: now})
		if err != nil {
			return nil, fmt.Errorf("zipping a deck: %w", err)
		}
		_, _ = entry.Write(half.encode()) // A buffer takes everything.
	}
	err := archive.Close()
	return out.Bytes(), err
}

// writeCSV names the columns so that no quiz would take them for its own.
func writeCSV(deck *content.Deck) ([]byte, error) {
	counted := slices.ContainsFunc(deck.Questions, takesMore)
	rows := [][]string{{"Question cards", "Answer cards", "Blanks"}}
	for i := range max(len(deck.Questions), len(deck.Answers)) {
		row := make([]string, 3)
		if i < len(deck.Questions) {
			row[0], row[2] = deck.Questions[i].Text, strconv.Itoa(deck.Questions[i].Takes())
		}
		if i < len(deck.Answers) {
			row[1] = deck.Answers[i]
		}
		rows = append(rows, row)
	}
	for i := range rows {
		if !counted {
			rows[i] = rows[i][:2]
		}
	}
	return sheet.WriteCSV(rows)
}

func writeText(deck *content.Deck) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "# %s\n\n# Questions\n", oneLine(deck.Name))
	for _, question := range deck.Questions {
		text := question.Text
		if takesMore(question) && question.Takes() <= content.HandSize {
			text += strings.Repeat(" "+blankMark, question.Takes()-len(question.Pieces())+1)
		}
		fmt.Fprintln(&out, oneLine(text))
	}
	out.WriteString("\n# Answers\n")
	for _, answer := range deck.Answers {
		fmt.Fprintln(&out, oneLine(answer))
	}
	return out.Bytes()
}

// takesMore is true of a question that takes more cards than its text shows.
func takesMore(question content.Question) bool {
	return question.Takes() > content.Question{Text: question.Text}.Takes()
}

// Losses say what an export of this deck leaves out or changes.
func Losses(deck *content.Deck, format string) (losses []string) {
	if format != AsCSV && format != AsText {
		return nil
	}
	texts := slices.Clone(deck.Answers)
	for _, question := range deck.Questions {
		texts = append(texts, question.Text)
	}
	broken := func(text string) bool { return strings.Contains(text, "\n") }
	for _, loss := range []struct {
		happens bool
		words   string
	}{
		{deck.Description != "", "The description is left out."},
		{deck.Theme != engine.Classic, "The theme is left out."},
		{deck.IsExtension(), "It does not say which variants this extension goes with."},
		{!deck.IsExtension(), "Imported again, it is a new variant, without this one’s extensions."},
		{slices.Contains(texts, ""), "Empty cards are left out."},
		{format == AsText && slices.ContainsFunc(texts, broken), "Line breaks within cards become spaces."},
		{format == AsText && slices.ContainsFunc(texts, isHeading), "A card that reads like a heading is taken for one."},
		{
			format == AsText && slices.ContainsFunc(deck.Questions, takesMore),
			"A question that takes more cards than it has blanks gets further blanks at its end.",
		},
	} {
		if loss.happens {
			losses = append(losses, loss.words)
		}
	}
	return losses
}
