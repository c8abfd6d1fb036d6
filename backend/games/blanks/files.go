package blanks

import (
	"encoding/json"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/games/blanks/content"
	"parlor/backend/library"
)

func read(_ string, data []byte) (library.Draft, error) {
	var file struct {
		Name, Title, Description string
		Variants                 []string
		Theme                    engine.Look
		Questions                []content.Question
		Answers                  []string
	}
	if err := json.Unmarshal(data, &file); err != nil || len(file.Questions)+len(file.Answers) == 0 {
		return library.Draft{}, fault.New(fault.Invalid, "This file is not a deck.")
	}
	deck := content.Deck{
		Description: file.Description, Key: file.Name, Extends: file.Variants, Theme: file.Theme,
		Questions: file.Questions, Answers: file.Answers,
	}
	return library.Draft{Name: file.Title, Body: func(name string) ([]byte, error) {
		deck.Name = name
		return json.Marshal(deck)
	}}, nil
}
