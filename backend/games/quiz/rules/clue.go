package rules

import (
	"fmt"
	"slices"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
)

// clueInPlay is the clue on the screen.
type clueInPlay struct {
	slot  *content.Slot // nil for a tiebreak that the host reads out
	value Points        // what a ruling is worth: the tile's value, or the wager
	kind  Kind
	wager bool
	test  bool   // of the buzzers, in the lobby
	only  []Seat // in a tiebreak, those who may buzz

	opens     engine.Millis // when the last race began
	race      *race         // and how it ended, if it has
	races     []*race
	floor     Seat
	rulings   []ruled
	responses map[Seat]*response // to a clue that is typed
	shown     *partShown         // the part that the room was shown before its ruling
	showing   bool               // until the buzzers open again
	plays     []play             // the cards in force
	// revealed is true once the room may see the answer. A ruling can still follow, for a host who sees only the TV.
	revealed bool
}

// Pick brings up a clue. The host may always pick; a setting lets the picker do it.
type Pick struct {
	Slot content.Slot `json:"slot"`
}

func (c Pick) byHost(m move) error {
	if m.phase != Picking {
		return errNotNow
	}
	if m.awaitsCalls() {
		return errCallsOpen
	}
	if c.Slot.Round != m.round || !m.unplayed(c.Slot) {
		return engine.Refuse("That clue is not on the board.")
	}
	m.Undoable("the pick of " + m.tileName(c.Slot))
	m.Emit(cluePicked{Slot: c.Slot, Value: m.board.Value(c.Slot), Kind: m.kindOf(c.Slot)})
	switch {
	case m.board.Clue(c.Slot).Wager && m.picker != "":
		m.Emit(wagerAsked{m.picker})
	case m.opensAtOnce() && !m.board.Clue(c.Slot).Question.Playable(): // Media open them by starting.
		m.openBuzzers()
	}
	return nil
}

// opensAtOnce reports whether the clue that is up needs no word from the host to open the buzzers.
func (s *State) opensAtOnce() bool {
	return s.phase == Reading && s.inRound() && !s.byHand() && s.board.OpensAtOnce(*s.clue.slot)
}

func (c Pick) byPlayer(m move, who *contestant) error {
	if !m.mayPick(who.Seat) {
		return engine.Refuse("It is not your pick.")
	}
	return c.byHost(m)
}

func (s *State) mayPick(seat Seat) bool {
	return s.phase == Picking && !s.awaitsCalls() && s.settings().PlayersPick && s.picker == seat
}

func (s *State) unplayed(at content.Slot) bool {
	_, played := s.played[at]
	return !played && slices.Contains(s.board.Slots(at.Round), at)
}

func (s *State) tileName(at content.Slot) string {
	return fmt.Sprintf("%s %s", s.board.Category(at).Title, s.money(s.board.Value(at)))
}

// Reveal shows the room the answer. While someone has the floor they can still be ruled on; a second Reveal gives
// the clue up without a ruling.
type Reveal struct {
	// Part is the one to show of a two-part clue, while someone answers and both are open.
	Part int `json:"part,omitzero"`
}

func (s *State) mayReveal() bool {
	if s.phase == FinalJudge || s.phase == FinalReveal {
		return !s.final.answerShown
	}
	return s.clueOpen()
}

// clueOpen reports whether the clue is up and can still be won.
func (s *State) clueOpen() bool {
	return !s.testing() && slices.Contains([]Phase{Reading, Offering, Racing, Answering, TimeUp}, s.phase)
}

func (c Reveal) byHost(m move) error {
	if !m.mayReveal() {
		return errNotNow
	}
	m.Undoable("the reveal")
	switch {
	case m.clue == nil:
		m.Emit(finalAnswerShown{})
	case m.phase == Answering && m.clue.bothOpen():
		m.Emit(partShown{m.clue.openPart(c.Part)})
	case m.phase == Answering && !m.clue.revealed:
		m.Emit(answerShown{})
	default:
		m.Emit(clueSettled{})
	}
	return nil
}

func (s *State) afterClue() string {
	switch {
	case s.inTiebreak():
		return "Show the winner"
	case s.cluesLeft() == 1:
		return "End " + s.roundName()
	}
	return "Back to the board"
}

func (m move) finishClue() {
	tiebreak := m.inTiebreak()
	m.Emit(clueFinished{Winner: m.clue.winner()})
	if tiebreak {
		m.Emit(gameEnded{})
	} else if m.cluesLeft() == 0 {
		m.Emit(roundEnded{})
	}
}

// winner is who was right first or, in a race of two parts, last.
func (c *clueInPlay) winner() (winner Seat) {
	for _, ruling := range c.rulings {
		if ruling.Right && (winner == "" || c.kind == TwoPart) {
			winner = ruling.Seat
		}
	}
	return winner
}

// PutBack returns a clue of this round to the board, as if it had never been played: what it won or cost is
// given back.
type PutBack struct {
	Slot content.Slot `json:"slot"`
}

func (s *State) mayPutBack(at content.Slot) bool {
	if s.callAtHand() != nil || s.extras.reckoned {
		return false
	}
	if s.clue != nil {
		return s.inRound() && *s.clue.slot == at
	}
	_, played := s.played[at]
	return played && at.Round == s.round && (s.phase == Picking || s.phase == Standings)
}

func (c PutBack) byHost(m move) error {
	if !m.mayPutBack(c.Slot) {
		return errNotNow
	}
	m.Undoable("putting back " + m.tileName(c.Slot))
	gained := map[Seat]Points{}
	for _, line := range m.ledger {
		if line.Slot != nil && *line.Slot == c.Slot {
			gained[line.Seat] += line.Amount
		}
	}
	for _, who := range m.contestants {
		m.score(Line{Seat: who.Seat, Amount: -gained[who.Seat], Reason: ForPutBack, Slot: &c.Slot})
	}
	m.Emit(cluePutBack(c))
	return nil
}

type cluePicked struct {
	Slot  content.Slot `json:"slot"`
	Value Points       `json:"value"`
	Kind  Kind         `json:"kind,omitzero"`
}

func (e cluePicked) apply(s *State) {
	s.showClue(&clueInPlay{slot: &e.Slot, value: e.Value, kind: e.Kind})
	s.bringCardsIntoForce()
}

func (s *State) showClue(clue *clueInPlay) {
	s.clue, s.playback = clue, nil
	s.races++
	s.enter(Reading)
}

type answerShown struct{}

func (answerShown) apply(s *State) {
	s.clue.revealed = true
	s.enter(Answering)
}

type clueSettled struct{}

func (clueSettled) apply(s *State) {
	s.clue.revealed, s.clue.floor = true, ""
	s.enter(Settled)
}

type clueFinished struct {
	Winner Seat `json:"winner,omitzero"`
}

func (e clueFinished) apply(s *State) {
	if s.clue.slot != nil {
		s.played[*s.clue.slot] = e.Winner
	}
	s.past = append(s.past, s.clue)
	s.clue = nil
	s.enter(Picking)
}

type cluePutBack struct {
	Slot content.Slot `json:"slot"`
}

func (e cluePutBack) apply(s *State) {
	delete(s.played, e.Slot)
	s.past = slices.DeleteFunc(s.past, func(c *clueInPlay) bool { return c.slot != nil && *c.slot == e.Slot })
	s.clue = nil
	s.enter(Picking)
}
