package content

import (
	"regexp"
	"slices"

	"parlor/backend/engine"
	"parlor/backend/fault"
)

// maxName fits a room's name on two lines of a terminal's map.
const maxName = 24

// Theme gives the cards their names, and the map its passages. It is stored as it is written in a file.
type Theme struct {
	Name string `json:"name"`
	// Question is what the players are to find out.
	Question string `json:"question"`
	// Notice is shown wherever the theme is.
	Notice   string      `json:"notice,omitzero"`
	Look     engine.Look `json:"look,omitzero"`
	Suspects []Face      `json:"suspects"`
	Weapons  []Face      `json:"weapons"`
	Rooms    []Face      `json:"rooms"`
	// Passages are pairs of rooms' ids.
	Passages [][2]string `json:"passages,omitzero"`
}

// Face is what a card shows.
type Face struct {
	// ID is the card's name among programs.
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Faces are in the order of the cards.
func (t *Theme) Faces() []Face { return slices.Concat(t.Suspects, t.Weapons, t.Rooms) }

// Card finds a card by its id. For an unknown one it returns a number that no [Set] has.
func (t *Theme) Card(id string) Card {
	return Card(slices.IndexFunc(t.Faces(), func(face Face) bool { return face.ID == id }))
}

// Plan is that of a theme that has passed [Theme.Check].
func (t *Theme) Plan() Plan {
	plan := Plan{}
	for _, ends := range t.Passages {
		plan = append(plan, Passage{t.Card(ends[0]), t.Card(ends[1])})
	}
	return plan
}

var snakeCase = regexp.MustCompile(`^[a-z0-9_]{1,32}$`)

// Check says why a theme cannot be played.
func (t *Theme) Check() error {
	if len(t.Suspects) != Suspects.Len() || len(t.Weapons) != Weapons.Len() || len(t.Rooms) != Rooms.Len() {
		return invalid("A theme has %d suspects, %d weapons and %d rooms. This one has %d, %d and %d.",
			Suspects.Len(), Weapons.Len(), Rooms.Len(), len(t.Suspects), len(t.Weapons), len(t.Rooms))
	}
	if !slices.Contains(engine.Looks, t.Look) {
		return invalid("There is no look called %q.", t.Look)
	}
	for card, face := range t.Faces() {
		switch {
		case !snakeCase.MatchString(face.ID):
			return invalid("The id %q must be 1 to 32 small letters, digits or underscores.", face.ID)
		case t.Card(face.ID) != Card(card):
			return invalid("Two cards have the id %q.", face.ID)
		case face.Name == "" || face.Name != engine.CleanText(face.Name) || len([]rune(face.Name)) > maxName:
			return invalid("The name of %q must be one line of 1 to %d characters.", face.ID, maxName)
		}
	}
	for _, ends := range t.Passages {
		if a, b := t.Card(ends[0]), t.Card(ends[1]); a == b || !Rooms.Has(a) || !Rooms.Has(b) {
			return invalid("The passage from %q to %q must join two rooms.", ends[0], ends[1])
		}
	}
	return nil
}

func invalid(format string, args ...any) error { return fault.New(fault.Invalid, format, args...) }
