package api

import (
	"encoding/json"
	"slices"

	"parlor/backend/fault"
	"parlor/backend/library"
	"parlor/backend/store"
)

// Update changes a game. The definition is applied first, and then the edits.
type Update struct {
	ID string `json:"id"`
	// Revision is the one that was read. If the game has been saved since, nothing is changed.
	Revision int `json:"revision,omitzero"`
	// Definition is merged into the game's (RFC 7386): what is left out stays, null removes, and a list is replaced whole.
	Definition map[string]any `json:"definition,omitzero"`
	// Edits change single values, or add to and remove from lists (RFC 6902). All are made, or none.
	Edits []Edit `json:"edits,omitzero"`
}

// Creation asks for a new game.
type Creation struct {
	Definition map[string]any `json:"definition"`
}

// Copy asks for a copy of a game.
type Copy struct {
	ID string `json:"id"`
	// Name is that of the copy.
	Name string `json:"name,omitzero"`
}

// Saved is a game that an assistant has just written.
type Saved struct {
	Summary
	Advice []library.Note `json:"advice,omitzero"`
	// Adjusted says where what is stored differs from what was sent.
	Adjusted []library.Note `json:"adjusted,omitzero"`
	Changes  []string       `json:"changes,omitzero"`
	// DroppedStations are the ids that the game no longer has. The teams' progress at them is lost.
	DroppedStations []string `json:"droppedStations,omitzero"`
}

// Create adds a game, open to assistants. What the definition leaves out has its default.
func (s *Service) Create(caller Caller, kind Kind, definition map[string]any) (Saved, error) {
	return s.compose(caller, store.Document{Kind: string(kind)}, definition)
}

// Copy adds a copy of a game, open to assistants.
func (s *Service) Copy(caller Caller, asked Copy) (Saved, error) {
	if _, err := s.reach(caller, asked.ID); err != nil {
		return Saved{}, err
	}
	original, err := s.library.Document(asked.ID)
	if err != nil {
		return Saved{}, err
	}
	changes := map[string]any{}
	if asked.Name != "" {
		changes["name"] = asked.Name
	}
	return s.compose(caller, original, changes)
}

func (s *Service) compose(caller Caller, over store.Document, definition map[string]any) (Saved, error) {
	return s.saved(s.library.Compose(over, library.Proposal{
		By: caller.Name,
		Write: func(present store.Document) ([]byte, error) {
			if room, err := s.roomForGames(); err != nil {
				return nil, err
			} else if room == 0 {
				return nil, capped("The library holds %d games, after which assistants add none.", s.Bounds().Games)
			}
			return rewrite(present, definition, nil)
		},
		Vet: func(before, after library.Inspected) error {
			before.Stations = nil // A copy is a new game, and is held to the cap.
			return s.vet(before, after)
		},
	}))
}

// Update saves a change as a version of its own, whatever problems it has.
func (s *Service) Update(caller Caller, update Update) (Saved, error) {
	if _, err := s.reach(caller, update.ID); err != nil {
		return Saved{}, err
	}
	if len(update.Definition)+len(update.Edits) == 0 {
		return Saved{}, fault.New(fault.Invalid, "Give a definition to merge, or edits to make.")
	}
	return s.saved(s.library.Amend(update.ID, library.Proposal{
		By: caller.Name, Vet: s.vet,
		Write: func(present store.Document) ([]byte, error) {
			if update.Revision != 0 && update.Revision != present.Revision {
				return nil, fault.New(fault.Stale, "The game has been saved since, and is at revision %d. Read it again.",
					present.Revision)
			}
			return rewrite(present, update.Definition, update.Edits)
		},
	}))
}

// HandBack closes a game to assistants.
func (s *Service) HandBack(caller Caller, id string) (Summary, error) {
	game, err := s.Get(caller, id)
	if err != nil {
		return Summary{}, err
	}
	game.Access.AI = false
	return game.Summary, s.store.CloseToAssistants(id)
}

func capped(format string, limit int) error {
	return fault.New(fault.TooLarge, format+" Only Parlor's owner can lift that cap, under Assistants.", limit)
}

func (s *Service) vet(before, after library.Inspected) error {
	if most := s.Bounds().Stations; len(after.Stations) > max(most, len(before.Stations)) {
		return capped("An assistant gives a hunt up to %d stations.", most)
	}
	if len(without(after.Media, before.Media)) > 0 || !slices.Equal(after.Pictures, before.Pictures) {
		return fault.New(fault.Forbidden, "Only people can add or remove pictures and sounds. Use those that the game has.")
	}
	return nil
}

func without(all, some []string) (rest []string) {
	for _, one := range all {
		if !slices.Contains(some, one) {
			rest = append(rest, one)
		}
	}
	return rest
}

func (s *Service) saved(outcome library.Outcome, err error) (Saved, error) {
	if err != nil {
		return Saved{}, err
	}
	opening, err := s.store.Opening(outcome.ID)
	after := outcome.After
	after.Problems = append(s.library.Obstacles(outcome.ID), after.Problems...)
	if row, _ := s.store.RoomPlaying(outcome.ID); row.ID != "" && row.Document == "" && Stage(row.Game.Stage) != Over {
		after.Advice = slices.Insert(after.Advice, 0, library.Note{
			Message: "A room has this game open, and keeps the version that it had. The host must press Play on it again.",
		})
	}
	return Saved{
		Summary: summaryOf(outcome.Document, opening, after.Problems, maxNotes),
		Advice:  first(after.Advice, maxNotes), Adjusted: first(after.Adjusted, maxNotes),
		Changes: first(outcome.Changes, maxNotes), DroppedStations: without(outcome.Before.Stations, after.Stations),
	}, err
}

// rewrite holds the result, rather than the patch, to the schema.
func rewrite(present store.Document, definition map[string]any, edits []Edit) (json.RawMessage, error) {
	body, err := patch(present.Body, definition, edits)
	if err != nil {
		return nil, err
	}
	return body, Validate(present.Kind, "The definition", body)
}
