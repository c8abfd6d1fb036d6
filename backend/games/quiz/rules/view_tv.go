package rules

import (
	"slices"

	"parlor/backend/engine"
)

const (
	maxSeatsShown   = 8
	maxLeadersShown = 10
	maxBuzzesShown  = 3
)

// TVView is what the whole room may see.
type TVView struct {
	Scene
	// Seats are everyone in the order they joined, or in a crowd, the leaders and whoever the game is waiting for.
	Seats   []SeatView `json:"seats"`
	Leaders []Standing `json:"leaders"`
	// Grid is there throughout a round, and for the standings after it.
	Grid  []Column   `json:"grid,omitzero"`
	Clue  *ClueView  `json:"clue,omitzero"`
	Final *FinalView `json:"final,omitzero"`
	// Extras is there in a round that has any, and for the standings after it.
	Extras *ExtrasView `json:"extras,omitzero"`
	// Story is there on the podium.
	Story *Story `json:"story,omitzero"`
	// Teams are there in the lobby.
	Teams []Team `json:"teams,omitzero"`
	// Playback is that of the side which came up last, if it has media. Preload are the files to fetch meanwhile.
	Playback *Playback `json:"playback,omitzero"`
	Preload  []string  `json:"preload,omitzero"`
	// Cues are the last few sounds.
	Cues []Cue `json:"cues,omitzero"`
}

// SeatView is a contestant at the foot of the TV.
type SeatView struct {
	Standing
	// Out is set for someone who cannot answer the clue at hand, or does not play the Final.
	Out bool `json:"out,omitzero"`
	// Done is set once their Final wager or typed answer is in.
	Done bool `json:"done,omitzero"`
}

// ClueView is the clue at hand.
type ClueView struct {
	ClueHeading
	// Question is absent until a wager is placed, and Answer until it is revealed.
	Question *Face `json:"question,omitzero"`
	Answer   *Face `json:"answer,omitzero"`
	// Order is the first few of the last race, while someone answers.
	Order []Buzz `json:"order,omitzero"`
	// Rulings are only the first few of a clue that was typed, winners first.
	Rulings []Ruling   `json:"rulings,omitzero"`
	Parts   []PartView `json:"parts,omitzero"`
	// PartsOnly is set if the Answer only repeats the Parts.
	PartsOnly bool       `json:"partsOnly,omitzero"`
	Typed     *TypedView `json:"typed,omitzero"`
}

// FinalView is the Final.
type FinalView struct {
	FinalHeading
	Question *Face `json:"question,omitzero"`
	Answer   *Face `json:"answer,omitzero"`
	// Done of the Finalists have wagered, or answered.
	Finalists int        `json:"finalists"`
	Done      int        `json:"done"`
	Spotlight *Spotlight `json:"spotlight,omitzero"`
}

// Spotlight is the finalist being revealed: first what they wrote, then what it won or cost.
type Spotlight struct {
	Standing
	// Text is empty if they wrote nothing, or if it is Hidden by the host.
	Text   string  `json:"text"`
	Hidden bool    `json:"hidden,omitzero"`
	Ruling *Ruling `json:"ruling,omitzero"`
}

func (v *viewing) tv() TVView {
	view := TVView{Scene: v.scene, Seats: v.seats(), Leaders: v.leaders(maxLeadersShown), Extras: v.shared()}
	view.Playback, view.Preload, view.Cues = v.playing(), v.preload(), v.cues
	if v.inRound() || v.phase == Standings {
		view.Grid = v.grid()
	}
	switch {
	case v.clue != nil:
		view.Clue = v.clueView()
	case v.inFinal():
		view.Final = v.finalView()
	case v.phase == Podium:
		view.Story = v.story()
	case v.phase == Lobby:
		view.Teams = v.teams()
	}
	return view
}

func (v *viewing) seats() []SeatView {
	seats := []SeatView{}
	if len(v.contestants) <= maxSeatsShown {
		for _, c := range v.contestants {
			seats = append(seats, v.seatView(c.Seat))
		}
		return seats
	}
	for _, leader := range v.leaders(maxSeatsShown) {
		seats = append(seats, v.seatView(leader.Seat))
	}
	awaited := v.picker
	if v.clue != nil && v.clue.floor != "" {
		awaited = v.clue.floor
	}
	shown := slices.ContainsFunc(seats, func(s SeatView) bool { return s.Seat == awaited })
	if v.inRound() && !shown && v.bySeat[awaited] != nil {
		seats[len(seats)-1] = v.seatView(awaited)
	}
	return seats
}

func (v *viewing) seatView(seat Seat) SeatView {
	view := SeatView{Standing: v.standing(seat)}
	switch {
	case v.clue != nil && v.clue.typed():
	case v.clue != nil:
		won, _ := v.clue.tally(seat)
		view.Out = !v.stillIn(seat) && (won == 0 || v.clue.kind == TwoPart)
	case v.phase == FinalWager:
		view.Out = !v.qualifies(v.bySeat[seat])
	case v.inFinal():
		view.Out = v.response(seat) == nil
	}
	view.Done = !view.Out && v.done(seat)
	return view
}

func (v *viewing) clueView() *ClueView {
	view := &ClueView{ClueHeading: *v.heading, Parts: v.parts(false), Typed: v.typedView()}
	if at := v.clue.slot; at != nil && v.phase != Wagering {
		view.Question = v.question(v.board.Clue(*at))
		if v.clue.revealed {
			view.Answer = v.face(answerOf(v.board.Clue(*at)))
			view.PartsOnly = view.Parts != nil && v.board.Clue(*at).Answer.Empty()
		}
	}
	for _, press := range v.presses[:min(maxBuzzesShown, len(v.presses))] {
		view.Order = append(view.Order, v.buzzOf(press))
	}
	for _, ruling := range v.clue.rulings {
		if who := v.guest(ruling.Seat); who != nil && (!v.clue.typed() || len(view.Rulings) < maxSeatsShown) {
			view.Rulings = append(view.Rulings, Ruling{Guest: *who, Right: ruling.Right, Amount: ruling.Amount})
		}
	}
	return view
}

func (v *viewing) finalView() *FinalView {
	view := &FinalView{FinalHeading: v.finalHeading()}
	for _, c := range v.finalists() {
		view.Finalists++
		if v.done(c.Seat) {
			view.Done++
		}
	}
	if v.phase != FinalWager {
		view.Question = v.face(v.finalPart().Clue.Question)
	}
	if v.final.answerShown {
		view.Answer = v.face(v.finalPart().Clue.Answer)
	}
	if response := v.response(v.final.spotlight); response != nil {
		seat := v.final.spotlight
		view.Spotlight = &Spotlight{Standing: v.standing(seat), Hidden: response.hidden, Ruling: v.finalRuling(seat)}
		if !response.hidden {
			view.Spotlight.Text = response.text
		}
	}
	return view
}

// finalRuling is nil until the room has been told.
func (v *viewing) finalRuling(seat Seat) *Ruling {
	response := v.response(seat)
	if response == nil || !response.settled {
		return nil
	}
	return &Ruling{Guest: *v.guest(seat), Right: response.verdict() == Right, Amount: v.payout(seat)}
}

// guests are players. It leaves out those who have left.
func (v *viewing) guests(seats []Seat) (guests []engine.Guest) {
	for _, seat := range seats {
		if player := v.players[seat]; player != nil {
			guests = append(guests, player.Guest)
		}
	}
	return guests
}
