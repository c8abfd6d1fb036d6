package rules

import (
	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
)

// The extras follow the classic game by its events, and interrupt it only through [State.interlude]. A secret move
// stands through an undo, starts no turn and cues no sound, so that no other screen changes.

// extras is what outlasts a round.
type extras struct {
	roundExtras
	explained content.Extras // to the room, by the last briefing
	peeks     map[peeked]bool
	hands     map[Seat][]PowerUp
	deeds     []deed // that have come to light
	// shown is true while the host has asked to see the secrets.
	shown bool
}

// roundExtras begin afresh with each round.
type roundExtras struct {
	on       content.Extras // as they were set when it opened
	opened   int            // the length of the ledger then
	briefing bool

	sheets   map[Seat][]content.Slot
	sandbags map[Seat]sandbagSet
	baits    map[Seat]content.Slot
	bets     map[Seat]betPlaced
	dealt    map[Seat]bool
	plays    []play // for the next clue

	callable *clueInPlay
	calls    []*call
	hold     *Timer

	reckoned, reckoning bool
}

func newExtras() extras { return extras{peeks: map[peeked]bool{}, hands: map[Seat][]PowerUp{}} }

var errNotInPlay = engine.Refuse("That is not part of this round.")

// extrasFollow lets each extra act on what has just happened.
func (m move) extrasFollow(e event) {
	switch e := e.(type) {
	case roundOpened:
		m.setExtras()
	case extrasSet:
		m.dealSheets()
		m.dealCards(m.trailing())
	case seated, teamNamed:
		m.dealSheets()
		m.dealCards(nil)
	case ruled:
		m.springSandbag(e)
	case clueSettled, callClosed:
		m.holdForCalls()
	case roundEnded:
		m.reckon()
	}
}

// extrasNote keeps the extras' books on an event of the classic game, just before it is applied.
func (s *State) extrasNote(e any) {
	switch e := e.(type) {
	case roundOpened, finalOpened, gameEnded:
		s.takeCardsBack(s.extras.plays)
		s.extras.roundExtras = roundExtras{}
	case cluePicked:
		s.extras.callable, s.extras.hold = nil, nil
	case clueSettled:
		if s.contested() {
			s.extras.callable = s.clue
		}
	case cluePutBack:
		s.forgetCalls(e.Slot)
		s.forgetSandbags(e.Slot)
		s.takeCardsBack(s.clueAt(e.Slot).plays)
	case boardShown, roundEnded:
		s.extras.briefing, s.extras.callable = false, nil
	}
}

func (m move) setExtras() {
	on := m.extrasToPlay()
	on.Rivals = on.Rivals && len(m.contestants) >= leastForBets
	if on.Any() {
		m.Emit(extrasSet{On: on, Briefing: on != m.extras.explained})
	}
}

func (s *State) extrasToPlay() content.Extras {
	on := s.settings().Extras
	switch {
	case s.settings().NoPhones:
		return content.Extras{}
	case s.settings().EveryoneAnswers[s.round]: // The others need a buzzer.
		return content.Extras{Rivals: on.Rivals}
	}
	return on
}

// ordinary reports whether the clue in a slot is a plain race for the buzzer. The extras apply to no other.
func (s *State) ordinary(at content.Slot) bool {
	return s.kindOf(at) == Ordinary && !s.board.Clue(at).Wager
}

// contested reports whether the clue at hand is an ordinary one of a round.
func (s *State) contested() bool {
	return s.clue != nil && s.inRound() && s.clue.kind == Ordinary && !s.board.Clue(*s.clue.slot).Wager
}

func (s *State) betweenClues() bool { return s.inRound() && (s.clue == nil || s.phase == Settled) }

// clueAt is the clue at hand or one that was played.
func (s *State) clueAt(at content.Slot) *clueInPlay {
	for _, clue := range s.past {
		if clue.slot != nil && *clue.slot == at {
			return clue
		}
	}
	return s.clue
}

// interlude reports whether an extra has stopped the game, and the step that takes it on, if there is one yet.
func (s *State) interlude() (step *NextStep, busy bool) {
	switch {
	case s.extras.briefing:
		return &NextStep{Label: "Show the categories", take: emit(briefed{})}, true
	case s.takesBets():
		return &NextStep{Label: "Close the bets and show the board", take: emit(boardShown{})}, true
	case s.callAtHand() != nil:
		return s.nextInCall(), true
	case s.extras.reckoning:
		return &NextStep{Label: "Show the standings", take: emit(reckoningClosed{})}, true
	}
	return nil, s.phase == Settled && s.cluesLeft() == 1 && s.awaitsCalls()
}

// ShowSecrets lets the hosts see every contestant's secrets, or stops that.
type ShowSecrets struct {
	On bool `json:"on"`
}

func (ShowSecrets) anyTime() {}

func (c ShowSecrets) byHost(m move) error {
	m.Stands()
	m.Emit(secretsShown(c))
	return nil
}

type secretsShown ShowSecrets

func (e secretsShown) apply(s *State) { s.extras.shown = e.On }

type extrasSet struct {
	On content.Extras `json:"on"`
	// Briefing is set if the room has not been told of just these yet.
	Briefing bool `json:"briefing,omitzero"`
}

func (e extrasSet) apply(s *State) {
	s.extras.explained = e.On
	s.extras.roundExtras = roundExtras{
		on: e.On, opened: len(s.ledger), briefing: e.Briefing,
		sheets: map[Seat][]content.Slot{}, sandbags: map[Seat]sandbagSet{}, baits: map[Seat]content.Slot{},
		bets: map[Seat]betPlaced{}, dealt: map[Seat]bool{},
	}
}

type briefed struct{}

func (briefed) apply(s *State) {
	s.extras.briefing = false
	s.turn++
}
