package blanks

import (
	"encoding/json"
	"time"

	"parlor/backend/games/blanks/content"
	"parlor/backend/games/blanks/formats"
	"parlor/backend/library"
	"parlor/backend/library/media"
)

func read(fileName string, data []byte) (library.Draft, error) {
	return importFile(library.Source{Name: fileName, Data: data})
}

func importFile(source library.Source) (library.Draft, error) {
	imported, err := formats.Read(source)
	if err != nil && len(imported.Reading.Packs) > 0 { // Other packs may do.
		return library.Draft{Preview: previewOf(imported)}, err
	} else if err != nil {
		return library.Draft{}, err
	}
	draft := draftOf(imported.Decks[0])
	draft.Over, draft.Preview = over(imported.Decks[0]), previewOf(imported)
	for _, deck := range imported.Decks[1:] {
		draft.Beside = append(draft.Beside, draftOf(deck))
	}
	return draft, nil
}

func draftOf(deck content.Deck) library.Draft {
	return library.Draft{Name: deck.Name, Body: func(name string) ([]byte, error) {
		return json.Marshal(formats.Named(deck, name))
	}}
}

// over replaces only the cards, so that a variant keeps its extensions.
func over(deck content.Deck) func(body []byte) ([]byte, error) {
	return func(body []byte) ([]byte, error) {
		old, err := decode(body)
		if err != nil {
			return nil, err
		}
		old.Questions, old.Answers = deck.Questions, deck.Answers
		return json.Marshal(old)
	}
}

func exports(body []byte) ([]library.Export, error) {
	deck, err := decode(body)
	if err != nil {
		return nil, err
	}
	ways := []library.Export{
		{Format: formats.AsJSON, Label: "Deck file", Hint: "Keeps everything. For Parlor on another computer."},
		{Format: formats.AsZip, Label: "Zipped folder", Hint: "Keeps everything, as questions.json and answers.json."},
		{Format: formats.AsCSV, Label: "CSV", Hint: "To edit in a spreadsheet program, and import again."},
		{Format: formats.AsText, Label: "Plain text", Hint: "A card on each line, to read or to print."},
	}
	for i, way := range ways {
		ways[i].FileName, ways[i].Losses = formats.FileName(deck, way.Format), formats.Losses(deck, way.Format)
	}
	return ways, nil
}

func export(body []byte, format string, _ func(id string) (media.File, error)) (library.File, error) {
	deck, err := decode(body)
	if err != nil {
		return library.File{}, err
	}
	return formats.Write(deck, format, time.Now())
}

func template() (library.File, error) {
	data, err := formats.Template()
	return library.File{Name: "Blank deck.csv", Data: data}, err
}
