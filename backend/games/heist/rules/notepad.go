package rules

import (
	"slices"

	"parlor/backend/engine"
	"parlor/backend/games/heist/content"
	"parlor/backend/games/heist/sleuth"
)

// Mark is what a box of the notepad says.
type Mark string

// The marks. An empty box has none.
const (
	Yes   Mark = "yes"
	No    Mark = "no"
	Maybe Mark = "maybe"
)

// notes are a player's own part of their notepad.
type notes struct {
	marks  [content.Cards][MaxPlayers + 1]Mark
	assist bool
}

// Notepad has a column for each player in seat order, and then one for the solution.
type Notepad struct {
	Columns []Column `json:"columns"`
	// Assist is set if what follows from the evidence is marked too.
	Assist bool `json:"assist,omitzero"`
}

// Column is what is known of one hand, or of the solution. A card is in at most one of its lists.
type Column struct {
	// Has and Lacks were seen. MustHave and MustLack follow from that.
	Has      []Card `json:"has,omitzero"`
	Lacks    []Card `json:"lacks,omitzero"`
	MustHave []Card `json:"mustHave,omitzero"`
	MustLack []Card `json:"mustLack,omitzero"`
	// Yes, No and Maybe are the player's own marks.
	Yes   []Card `json:"yes,omitzero"`
	No    []Card `json:"no,omitzero"`
	Maybe []Card `json:"maybe,omitzero"`
}

func (n *notes) notepad(sight sleuth.Sight) *Notepad {
	pad, seen := &Notepad{Assist: n.assist}, sight.Seen()
	known := seen
	if n.assist {
		known = sight.Deduced()
	}
	list := func(cards content.Set) []Card { return slices.Collect(cards.Each()) }
	for i := range seen {
		own := map[Mark][]Card{}
		for card := range (content.All &^ known[i].Has &^ known[i].Lacks).Each() {
			own[n.marks[card][i]] = append(own[n.marks[card][i]], card)
		}
		pad.Columns = append(pad.Columns, Column{
			Has: list(seen[i].Has), MustHave: list(known[i].Has &^ seen[i].Has),
			Lacks: list(seen[i].Lacks), MustLack: list(known[i].Lacks &^ seen[i].Lacks),
			Yes: own[Yes], No: own[No], Maybe: own[Maybe],
		})
	}
	return pad
}

func (s *State) barNotepad(p *player) error {
	if p == nil || p.hand == 0 {
		return engine.Refuse("Only those who hold cards have a notepad.")
	}
	return s.barOutsidePlay()
}

// Jot marks a box of the player's notepad, or with no mark clears it.
type Jot struct {
	Card   Card `json:"card"`
	Column int  `json:"column"`
	Mark   Mark `json:"mark,omitzero"`
}

func (Jot) anyTime() {}

func (Jot) bar(s *State, p *player) error { return s.barNotepad(p) }

func (c Jot) do(m step, p *player) error {
	switch {
	case !content.All.Has(c.Card) || c.Column < 0 || c.Column > len(m.table):
		return engine.Refuse("The notepad has no such box.")
	case !slices.Contains([]Mark{"", Yes, No, Maybe}, c.Mark):
		return engine.Refuse("A mark is %s, %s or %s.", Yes, No, Maybe)
	case p.notes.marks[c.Card][c.Column] != c.Mark:
		m.Emit(jotted{Seat: p.Seat, Jot: c})
	}
	return nil
}

type jotted struct {
	Seat Seat `json:"seat"`
	Jot
}

func (e jotted) apply(s *State) { s.player(e.Seat).notes.marks[e.Card][e.Column] = e.Mark }

// Assist has the player's notepad mark what follows from what they have seen, or stop.
type Assist struct {
	On bool `json:"on"`
}

func (Assist) anyTime() {}

func (Assist) bar(s *State, p *player) error { return s.barNotepad(p) }

func (c Assist) do(m step, p *player) error {
	if p.notes.assist != c.On {
		m.Emit(assisted{Seat: p.Seat, On: c.On})
	}
	return nil
}

type assisted struct {
	Seat Seat `json:"seat"`
	On   bool `json:"on"`
}

func (e assisted) apply(s *State) { s.player(e.Seat).notes.assist = e.On }
