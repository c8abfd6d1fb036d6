package rules

import (
	"slices"
	"sync"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
)

// viewing is one round of views. Each view is built from nothing, with only what its viewer may know now.
type viewing struct {
	*State
	live   engine.Live
	scene  Scene
	prompt engine.Prompt
	ranked []Standing
	words  string
	// heading is nil without a clue, and gate without a race.
	heading *ClueHeading
	gate    *engine.Gate
	// presses are the race at hand, late ones included.
	presses []engine.Press
	// rank and pressed are where each seat is in ranked and in presses.
	rank, pressed map[Seat]int
	// These are worked out when a view first needs them.
	figures   func() figures
	honours   func() []Honour
	teams     func() []Team
	shared    func() *ExtrasView
	suspected func() []Seat
	pickGrid  func() []PickColumn
}

// newViewing works out once what the views share, since a hall has hundreds.
func newViewing(s *State, live engine.Live) *viewing {
	v := &viewing{State: s, live: live, scene: s.scene(), prompt: live.Prompt(s.turn), ranked: s.standings()}
	v.words = s.wordsForPhones()
	if s.clue != nil {
		v.heading = new(s.clueHeading())
	}
	if gate, ok := s.Gate(); ok {
		v.gate = &gate
	}
	if s.raced() {
		v.presses = slices.DeleteFunc(s.clue.race.presses(), func(p engine.Press) bool { return s.bySeat[p.Seat] == nil })
	}
	v.figures, v.honours, v.teams = sync.OnceValue(s.figures), sync.OnceValue(v.awardHonours), sync.OnceValue(v.listTeams)
	v.shared, v.suspected = sync.OnceValue(v.extrasView), sync.OnceValue(s.suspects)
	v.pickGrid = sync.OnceValue(v.gridToPickFrom)
	v.rank = indexBySeat(v.ranked, func(s Standing) Seat { return s.Seat })
	v.pressed = indexBySeat(v.presses, func(p engine.Press) Seat { return p.Seat })
	return v
}

func indexBySeat[T any](list []T, seatOf func(T) Seat) map[Seat]int {
	index := make(map[Seat]int, len(list))
	for i, item := range slices.Backward(list) {
		index[seatOf(item)] = i
	}
	return index
}

func (v *viewing) standing(seat Seat) Standing {
	if at, ok := v.rank[seat]; ok {
		return v.ranked[at]
	}
	return Standing{}
}

// Views returns the builder of one round of views.
func (s *State) Views(live engine.Live) func(engine.Viewer) any {
	v := newViewing(s, live)
	tv := sync.OnceValue(v.tv)
	return func(viewer engine.Viewer) any {
		switch viewer.Role {
		case engine.Host:
			return v.host(tv())
		case engine.Player:
			return v.player(viewer.Seat)
		default:
			return tv()
		}
	}
}

// Scene is what every screen knows.
type Scene struct {
	Phase Phase `json:"phase"`
	// Round is a name: "Round One", "The Final", "Tiebreak".
	Round    string `json:"round"`
	Currency string `json:"currency"`
	// Count is the number of contestants.
	Count    int           `json:"count"`
	Picker   *engine.Guest `json:"picker,omitzero"`
	Timer    *Timer        `json:"timer,omitzero"`
	Lineup   Lineup        `json:"lineup,omitzero"`
	NoPhones bool          `json:"noPhones,omitzero"`
}

func (s *State) scene() Scene {
	scene := Scene{
		Phase: s.phase, Round: s.roundName(), Currency: s.settings().Currency, Count: len(s.contestants), Timer: s.timer,
		Lineup: s.lineup, NoPhones: s.settings().NoPhones,
	}
	if s.inRound() {
		scene.Picker = s.guest(s.picker)
	}
	return scene
}

func (v *viewing) leaders(most int) []Standing { return v.ranked[:min(most, len(v.ranked))] }

// Topic is a category's heading.
type Topic struct {
	Title       string `json:"title"`
	Description string `json:"description,omitzero"`
}

func topicOf(heading content.Heading) Topic {
	return Topic{Title: heading.Title, Description: heading.Description}
}

// Column is a category on the board. Rows that have no clue have no tile.
type Column struct {
	Topic
	Tiles []Tile `json:"tiles"`
}

// Tile is a clue on the board.
type Tile struct {
	Slot   content.Slot  `json:"slot"`
	Value  Points        `json:"value"`
	Played bool          `json:"played,omitzero"`
	Winner *engine.Guest `json:"winner,omitzero"`
}

func (v *viewing) grid() (columns []Column) {
	last := -1
	for _, at := range v.board.Slots(v.round) {
		if at.Column != last {
			columns, last = append(columns, Column{Topic: topicOf(v.board.Category(at).Heading)}), at.Column
		}
		winner, played := v.played[at]
		column := &columns[len(columns)-1]
		column.Tiles = append(column.Tiles, Tile{Slot: at, Value: v.board.Value(at), Played: played, Winner: v.guest(winner)})
	}
	return columns
}

// Ruling is what an answer won or cost.
type Ruling struct {
	engine.Guest
	Right  bool   `json:"right"`
	Amount Points `json:"amount"`
}

// Buzz is a place in the buzz order.
type Buzz struct {
	engine.Guest
	// By is the player who pressed for a team.
	By string `json:"by,omitzero"`
	// After is the time since the buzzers opened, and Behind the time since the winner pressed.
	After   engine.Millis `json:"after"`
	Behind  engine.Millis `json:"behind"`
	Suspect bool          `json:"suspect,omitzero"`
}

func (v *viewing) buzzOf(press engine.Press) Buzz {
	return Buzz{
		Guest: *v.guest(press.Seat), By: v.nameOf(press.By), After: press.After,
		Behind: max(0, press.After-v.presses[0].After),
	}
}

// nameOf is a player's. It is empty for nobody, and for someone who has left.
func (s *State) nameOf(seat Seat) string {
	if player := s.players[seat]; player != nil {
		return player.Name
	}
	return ""
}

// ClueHeading is the clue at hand, without its words.
type ClueHeading struct {
	// Slot is absent, and Category empty, for a tiebreak that the host reads out.
	Slot     *content.Slot `json:"slot,omitzero"`
	Category string        `json:"category"`
	// Value is the tile's, or the wager once it is placed. A tiebreak has none.
	Value Points `json:"value"`
	Kind  Kind   `json:"kind,omitzero"`
	Wager bool   `json:"wager,omitzero"`
	// Test is set for a test of the buzzers, which has no Slot either.
	Test bool `json:"test,omitzero"`
	// Floor is who is answering or wagering, or is offered First Dibs.
	Floor *engine.Guest `json:"floor,omitzero"`
	// Opens is the game time at which the buzzers open, while they race.
	Opens *engine.Millis `json:"opens,omitzero"`
}

func (s *State) clueHeading() ClueHeading {
	clue := s.clue
	heading := ClueHeading{Slot: clue.slot, Value: clue.value, Kind: clue.kind, Wager: clue.wager, Test: clue.test}
	heading.Floor = s.guest(clue.floor)
	if clue.slot != nil {
		heading.Category = s.board.Category(*clue.slot).Title
	}
	if s.phase == Racing {
		heading.Opens = &clue.opens
	}
	return heading
}

// inFinal reports whether the Final is on the screens.
func (s *State) inFinal() bool { return s.final != nil && s.clue == nil && s.phase != Podium }

// FinalHeading is the Final's categories: two in a Split Final, of which Part is being played.
type FinalHeading struct {
	Topics []Topic `json:"topics"`
	Part   int     `json:"part"`
}

func (v *viewing) finalHeading() FinalHeading {
	heading := FinalHeading{Part: v.final.part}
	for _, final := range v.board.PlayedFinals() {
		heading.Topics = append(heading.Topics, topicOf(final.Heading))
	}
	return heading
}

// done reports whether the game has what it is waiting for from a contestant.
func (s *State) done(seat Seat) bool {
	if s.phase == FinalWager {
		return s.final.wagers[seat] != nil
	}
	return s.writing() && s.response(seat) != nil && s.response(seat).given
}
