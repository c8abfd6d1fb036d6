package formats_test

import (
	"io/fs"
	"strings"
	"testing"
	"time"

	"parlor/backend/engine"
	"parlor/backend/games/blanks/content"
	"parlor/backend/games/blanks/formats"
	"parlor/backend/library"
	"parlor/backend/library/unzip"
	"parlor/decks"
)

func awkward() content.Deck {
	return content.Deck{
		Name: "Tom & <Jerry>: 1/2", Key: "../tom", Description: "Odd cards", Theme: engine.Circus,
		Questions: []content.Question{{Text: `"Well," said ____; oh.`}, {Text: "Write a poem", Blanks: 3}, {Text: "A"}},
		Answers:   []string{"=1+1", "'=2", "-3 sheep", "Answers", "Why not?", "snake_case", "# 1", "שלום 🦆", "two\nlines"},
	}
}

func write(t *testing.T, deck *content.Deck, format string) library.File {
	t.Helper()
	file, err := formats.Write(deck, format, time.Now())
	want(t, "the error of writing", err, nil)
	return file
}

func roundTrip(t *testing.T, deck *content.Deck, format string) content.Deck {
	t.Helper()
	file := write(t, deck, format)
	from := library.Source{Name: file.Name, Data: file.Data}
	imported := read(t, from)
	want(t, format+" is claimed", formats.Claim(from) >= library.Likely, true)
	want(t, "the warnings of "+format, warnings(imported), nil)
	return imported.Decks[0]
}

func TestADeckFileAndAFolderKeepEverything(t *testing.T) {
	variant, extension, base := awkward(), awkward(), awkward()
	extension.Extends, base.Key = []string{"sea", "base"}, content.Base
	empty := content.Deck{Name: "New", Key: "new", Questions: []content.Question{}, Answers: []string{}}
	for _, deck := range []content.Deck{variant, extension, base, empty} {
		for _, format := range []string{formats.AsJSON, formats.AsZip} {
			want(t, format, roundTrip(t, &deck, format), deck)
			want(t, "the losses of "+format, formats.Losses(&deck, format), nil)
		}
	}
}

func TestAFolderIsLaidOutAsADataFolderIs(t *testing.T) {
	for prefix, deck := range map[string]content.Deck{
		"base-":           {Key: content.Base},
		"variants/tom/":   awkward(),
		"extensions/ice/": {Name: "Ice!", Extends: []string{content.Base}},
	} {
		archive, _ := unzip.Open(write(t, &deck, formats.AsZip).Data)
		want(t, "the files", archive.Names(), []string{prefix + "answers.json", prefix + "questions.json"})
	}
}

func TestACSVKeepsTheCardsAndRunsNothing(t *testing.T) {
	deck := awkward()
	want(t, "the cards", cards(roundTrip(t, &deck, formats.AsCSV)), cards(deck))
	want(t, "the formula is escaped", strings.Contains(string(write(t, &deck, formats.AsCSV).Data), ",'=1+1,"), true)
	want(t, "the losses", len(formats.Losses(&deck, formats.AsCSV)), 3)
}

func TestATextSaysWhatItChanges(t *testing.T) {
	deck := awkward()
	back := roundTrip(t, &deck, formats.AsText)
	changes := strings.NewReplacer("poem/", "poem ____ ____ ____/", "\n", " ")
	want(t, "the cards", cards(back), changes.Replace(cards(deck)))
	want(t, "the name", back.Name, deck.Name)
	want(t, "the further losses", formats.Losses(&deck, formats.AsText)[3:], []string{
		"Line breaks within cards become spaces.",
		"A question that takes more cards than it has blanks gets further blanks at its end.",
	})
}

func TestTheBundledDecksAndTheTemplateGoThereAndBack(t *testing.T) {
	template, _ := formats.Template()
	sources := []library.Source{{Name: "Blank deck.csv", Data: template}}
	names, _ := fs.Glob(decks.Files, "*")
	for _, name := range names {
		data, _ := fs.ReadFile(decks.Files, name)
		sources = append(sources, library.Source{Name: name, Data: data})
	}
	for _, from := range sources {
		imported := read(t, from)
		want(t, from.Name+"'s warnings", warnings(imported), nil)
		for _, format := range []string{formats.AsJSON, formats.AsZip, formats.AsCSV} {
			want(t, from.Name+" as "+format, cards(roundTrip(t, &imported.Decks[0], format)), cards(imported.Decks[0]))
		}
		want(t, from.Name+" as text", roundTrip(t, &imported.Decks[0], formats.AsText).Answers, imported.Decks[0].Answers)
	}
}
