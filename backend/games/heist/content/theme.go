package content

import (
	"fmt"
	"regexp"
	"slices"
	"unicode/utf8"

	"parlor/backend/engine"
	"parlor/backend/fault"
)

// The most characters in a theme's texts.
const (
	MaxName     = 24 // of a card: a room's then fits a terminal's map
	MaxQuestion = 60
	MaxNotice   = 150
)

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

// CheckCounts refuses what is not even the draft of a theme.
func (t *Theme) CheckCounts() error {
	if len(t.Suspects) != Suspects.Len() || len(t.Weapons) != Weapons.Len() || len(t.Rooms) != Rooms.Len() {
		return invalid("A theme has %d suspects, %d weapons and %d rooms. This one has %d, %d and %d.",
			Suspects.Len(), Weapons.Len(), Rooms.Len(), len(t.Suspects), len(t.Weapons), len(t.Rooms))
	}
	return nil
}

// Check says why a theme cannot be played.
func (t *Theme) Check() error {
	if err := t.CheckCounts(); err != nil {
		return err
	}
	if !slices.Contains(engine.Looks, t.Look) {
		return invalid("There is no look called %.40q: there are classic, circus and conspiracy.", t.Look)
	}
	switch {
	case t.Question == "" || !isLine(t.Question, MaxQuestion):
		return invalid("The question must be one line of 1 to %d characters.", MaxQuestion)
	case !isLine(t.Notice, MaxNotice):
		return invalid("The notice must be one line of up to %d characters.", MaxNotice)
	}
	for card, face := range t.Faces() {
		switch {
		case !snakeCase.MatchString(face.ID):
			return invalid("The id %.40q must be 1 to 32 small letters, digits or underscores.", face.ID)
		case t.Card(face.ID) != Card(card):
			return invalid("Two cards have the id %q.", face.ID)
		case face.Name == "" || !isLine(face.Name, MaxName):
			return invalid("%s needs a name of 1 to %d characters.", place(Card(card)), MaxName)
		}
	}
	if len(t.Passages) > MaxPassages {
		return invalid("A map has at most %d secret passages.", MaxPassages)
	}
	for _, ends := range t.Passages {
		if a, b := t.Card(ends[0]), t.Card(ends[1]); a == b || !Rooms.Has(a) || !Rooms.Has(b) {
			return invalid("The passage from %.40q to %.40q must join two rooms.", ends[0], ends[1])
		}
	}
	return nil
}

func isLine(text string, most int) bool {
	return text == engine.CleanText(text) && utf8.RuneCountInString(text) <= most
}

// place tells a card that may have no name.
func place(card Card) string {
	kind := slices.IndexFunc(Kinds[:], func(kind Set) bool { return kind.Has(card) })
	return fmt.Sprint([]string{"Suspect ", "Weapon ", "Room "}[kind], card-Kinds[kind].First()+1)
}

// Tidy puts each text on one line.
func (t *Theme) Tidy() {
	t.Name, t.Question, t.Notice = engine.CleanText(t.Name), engine.CleanText(t.Question), engine.CleanText(t.Notice)
	if t.Look == "classic" {
		t.Look = engine.Classic
	}
	for _, faces := range [][]Face{t.Suspects, t.Weapons, t.Rooms} {
		for i := range faces {
			faces[i].Name = engine.CleanText(faces[i].Name)
		}
	}
}

func invalid(format string, args ...any) error { return fault.New(fault.Invalid, format, args...) }
