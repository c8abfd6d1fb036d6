package api

import (
	"encoding/json"
	"slices"
	"time"

	"parlor/backend/fault"
	"parlor/backend/library"
	"parlor/backend/store"
)

const (
	pageSize = 50
	// A list has only the first few of each document's problems.
	maxNotes, maxListedNotes = 100, 5
)

// Kind is the game that a document is for.
type Kind string

// The kinds.
const (
	Quiz   Kind = "quiz"
	Blanks Kind = "blanks"
	Heist  Kind = "heist"
	Hunt   Kind = "hunt"
)

// Kinds are all of them.
var Kinds = []Kind{Quiz, Blanks, Heist, Hunt}

// Summary is a game without its definition.
type Summary struct {
	ID   string `json:"id"`
	Kind Kind   `json:"kind"`
	Name string `json:"name"`
	// Revision goes up with each save.
	Revision int          `json:"revision"`
	EditedAt time.Time    `json:"editedAt"`
	Access   store.Access `json:"access"`
	// Assisted is there once an assistant has written to it.
	Assisted *Mark `json:"assisted,omitzero"`
	// Problems keep the game, or a part of it, from being played.
	Problems []library.Note `json:"problems"`
	// MoreProblems counts those that are not listed.
	MoreProblems int `json:"moreProblems,omitzero"`
}

// Mark is the last change by an assistant.
type Mark struct {
	By string    `json:"by"`
	At time.Time `json:"at"`
	// Created is set if an assistant created the game.
	Created bool `json:"created"`
}

// Game is a board, a deck, a theme or a hunt.
type Game struct {
	Summary
	// Advice is worth a look, and may be no mistake.
	Advice []library.Note `json:"advice,omitzero"`
	// Pictures are the names that a hunt's stations may use.
	Pictures []string `json:"pictures,omitzero"`
	// Definition is the document as its editor has it, answers included, without empty slots at the end of a list.
	Definition json.RawMessage `json:"definition"`
}

// Ref names a game.
type Ref struct {
	ID string `json:"id"`
}

// Nothing is what a call takes that needs no arguments.
type Nothing struct{}

// Reading asks for a page of the manual.
type Reading struct {
	// Page is its name. Without one, it is the page about assistants.
	Page string `json:"page,omitzero"`
	// Search asks instead for the paragraphs, of any page, that have all these words.
	Search string `json:"search,omitzero"`
}

// Query asks for some of the games.
type Query struct {
	// Kind is quiz for boards, blanks for decks, heist for themes, or hunt.
	Kind Kind `json:"kind,omitzero"`
	// Search has words that must all be in a game's name or content.
	Search string `json:"search,omitzero"`
	// Offset is how many to skip.
	Offset int `json:"offset,omitzero"`
}

// Page holds up to 50 games, the last edited first.
type Page struct {
	Games []Summary `json:"games"`
	Total int       `json:"total"`
	// Next is the offset of the next page, if there is one.
	Next int `json:"next,omitzero"`
}

func instant(millis int64) time.Time { return time.UnixMilli(millis).UTC() }

func first[T any](all []T, most int) []T { return all[:min(len(all), most)] }

func summaryOf(d store.Document, opening store.Opening, problems []library.Note, most int) Summary {
	summary := Summary{
		ID: d.ID, Kind: Kind(d.Kind), Name: d.Name, Revision: d.Revision, EditedAt: instant(d.UpdatedAt),
		Access: opening.Access, Problems: append([]library.Note{}, first(problems, most)...),
		MoreProblems: max(0, len(problems)-most),
	}
	if opening.ChangedAt != 0 {
		summary.Assisted = &Mark{opening.ChangedBy, instant(opening.ChangedAt), opening.MadeBy != ""}
	}
	return summary
}

// List returns the games that are open to the caller.
func (s *Service) List(caller Caller, query Query) (Page, error) {
	if query.Offset < 0 || query.Kind != "" && !slices.Contains(Kinds, query.Kind) {
		return Page{}, fault.New(fault.Invalid, "The kind is quiz, blanks, heist or hunt, and the offset is 0 or more.")
	}
	entries, err := s.library.Search(query.Search)
	if err != nil {
		return Page{}, err
	}
	entries = slices.DeleteFunc(entries, func(e library.Entry) bool {
		return !caller.reaches(e.Opening) || (query.Kind != "" && Kind(e.Kind) != query.Kind)
	})
	page := Page{Games: []Summary{}, Total: len(entries)}
	if entries = entries[min(query.Offset, len(entries)):]; len(entries) > pageSize {
		page.Next = query.Offset + pageSize
	}
	for _, entry := range first(entries, pageSize) {
		game, err := s.read(caller, entry.ID, maxListedNotes)
		if err == nil {
			page.Games = append(page.Games, game.Summary)
		} else if fault.Is(err, fault.Internal) { // Any other has just been closed or deleted, or cannot be read.
			return Page{}, err
		}
	}
	return page, nil
}

// Get returns one in full.
func (s *Service) Get(caller Caller, id string) (Game, error) {
	game, err := s.read(caller, id, maxNotes)
	if err == nil {
		game.Problems = append(game.Problems, s.library.Obstacles(id)...)
	}
	return game, err
}

func (s *Service) read(caller Caller, id string, notes int) (Game, error) {
	opening, err := s.reach(caller, id)
	if err != nil {
		return Game{}, err
	}
	document, err := s.library.Document(id)
	if err != nil {
		return Game{}, err
	}
	inspected, err := s.library.Inspect(document)
	return Game{
		Summary: summaryOf(document, opening, inspected.Problems, notes), Advice: first(inspected.Advice, notes),
		Pictures: inspected.Pictures, Definition: inspected.Body,
	}, err
}
