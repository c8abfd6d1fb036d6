// Package rules is the quiz show. Each file holds one part of the game: its commands, its rule and its events.
//
// Events are stored as JSON under the names below, so neither a name nor a field ever changes its meaning.
package rules

import (
	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
)

// Rules offer the quiz to the engine.
var Rules = engine.Rules{
	New: func() engine.State { return newState() },
	Commands: engine.Catalog{
		"next": Next{}, "configure": Configure{}, "addTime": AddTime{}, "endRound": EndRound{}, "endGame": EndGame{},
		"setPicker": SetPicker{}, "pick": Pick{}, "putBack": PutBack{}, "adjust": Adjust{},
		"openBuzzers": OpenBuzzers{}, "giveFloor": GiveFloor{}, "dismiss": Dismiss{}, "rule": Rule{}, "reveal": Reveal{},
		"wager": Wager{}, "answer": Answer{}, "judge": Judge{}, "hideAnswer": HideAnswer{}, "breakTie": BreakTie{},
		"testBuzzers": TestBuzzers{}, "judgeRest": JudgeRest{}, "award": Award{}, "media": RunMedia{},
		"setLineup": SetLineup{}, "dealTeams": DealTeams{}, "foundTeam": FoundTeam{}, "joinTeam": JoinTeam{},
		"renameTeam": RenameTeam{}, "disband": Disband{}, "takePen": TakePen{},
		"peek": Peek{}, "sandbag": Sandbag{}, "bait": Bait{}, "callOut": CallOut{}, "convict": Convict{}, "back": Back{},
		"playCard": PlayCard{}, "takeDibs": TakeDibs{}, "showSecrets": ShowSecrets{},
	},
	Events: engine.Catalog{
		"began": began{}, "configured": configured{}, "timerSet": timerSet{}, "scored": scored{},
		"seated": seated{}, "left": left{}, "pickerChosen": pickerChosen{},
		"roundOpened": roundOpened{}, "boardShown": boardShown{}, "roundEnded": roundEnded{}, "gameEnded": gameEnded{},
		"cluePicked": cluePicked{}, "answerShown": answerShown{}, "clueSettled": clueSettled{},
		"clueFinished": clueFinished{}, "cluePutBack": cluePutBack{},
		"buzzersOpened": buzzersOpened{}, "buzzersClosed": buzzersClosed{}, "buzzed": buzzed{},
		"floorGiven": floorGiven{}, "ruled": ruled{}, "wagerAsked": wagerAsked{}, "wagerPlaced": wagerPlaced{},
		"finalOpened": finalOpened{}, "finalWagered": finalWagered{}, "finalistsNamed": finalistsNamed{},
		"finalClueShown": finalClueShown{}, "finalAnswered": finalAnswered{}, "pensDown": pensDown{},
		"judged": judged{}, "answerHidden": answerHidden{}, "revealOrdered": revealOrdered{},
		"spotlit": spotlit{}, "finalSettled": finalSettled{}, "finalAnswerShown": finalAnswerShown{},
		"tiebreakOpened": tiebreakOpened{}, "tieBroken": tieBroken{}, "testBegan": testBegan{}, "testEnded": testEnded{},
		"buzzedLate": buzzedLate{}, "timerStopped": timerStopped{}, "playbackSet": playbackSet{},
		"lineupSet": lineupSet{}, "teamNamed": teamNamed{}, "teamJoined": teamJoined{}, "teamAsked": teamAsked{},
		"teamDisbanded": teamDisbanded{}, "penTaken": penTaken{}, "floorCleared": floorCleared{},
		"typingOpened": typingOpened{}, "marked": marked{}, "partShown": partShown{},
		"extrasSet": extrasSet{}, "briefed": briefed{}, "secretsShown": secretsShown{},
		"sheetDealt": sheetDealt{}, "peeked": peeked{}, "sandbagSet": sandbagSet{}, "baitLaid": baitLaid{},
		"callsHeld": callsHeld{}, "calledOut": calledOut{}, "callDecided": callDecided{}, "callClosed": callClosed{},
		"betPlaced": betPlaced{}, "cardsDealt": cardsDealt{}, "cardPlayed": cardPlayed{}, "dibsOffered": dibsOffered{},
		"reckoned": reckoned{}, "reckoningClosed": reckoningClosed{},
	},
}

type (
	// Points is a value, a wager or a score.
	Points = content.Points
	// Seat names a contestant.
	Seat = engine.Seat
)

// move is one step of a quiz: the state, and the means to change it.
type move struct {
	*State
	*engine.Step
}

type (
	event interface{ apply(s *State) }
	// A hostCommand answers the turn at hand, and waits for a pause to end, unless it is also anyTime.
	hostCommand   interface{ byHost(m move) error }
	playerCommand interface {
		byPlayer(m move, c *contestant) error
	}
	// A memberCommand is a player's own, where a playerCommand is made for the contestant that they play as.
	memberCommand interface {
		byMember(m move, p *member) error
	}
	anyTime interface{ anyTime() }
	// inWriting is a playerCommand that takes the team's pen.
	inWriting interface{ inWriting() }
)

var (
	errNotNow = engine.Refuse("That cannot be done at this point of the game.")
	errPaused = engine.Refuse("The game is paused.")
)

// Apply records an outcome.
func (s *State) Apply(e any) {
	s.extrasNote(e)
	e.(event).apply(s) //nolint:forcetypeassert // The engine applies only what the catalog names.
	s.sound(e)
}

// Emit logs an outcome, and lets the extras act on it.
func (m move) Emit(e event) {
	m.Step.Emit(e)
	m.extrasFollow(e)
}

// Decide hands an input to its rule, and has the media follow what came of it.
func (s *State) Decide(step *engine.Step, in engine.Input) error {
	m, turn := move{s, step}, s.turn
	if err := m.decide(in); err != nil {
		return err
	}
	m.cueMedia(s.turn != turn)
	return nil
}

func (m move) decide(in engine.Input) error {
	if in.From.Role == engine.Room {
		return m.hear(in.Command)
	}
	rule := m.ruleFor(in)
	_, timeless := in.Command.(anyTime)
	switch {
	case rule == nil:
		return fault.New(fault.Forbidden, "That is not yours to do.")
	case !timeless && in.Turn != m.turn:
		return engine.ErrStale
	case !timeless && m.Live.Paused:
		return errPaused
	}
	return rule()
}

// ruleFor returns nil if the command is not for its sender to give.
func (m move) ruleFor(in engine.Input) func() error {
	if command, ok := in.Command.(hostCommand); ok && in.From.Role == engine.Host {
		return func() error { return command.byHost(m) }
	}
	sender := m.players[in.From.Seat]
	if sender == nil || in.From.Role != engine.Player {
		return nil
	}
	if command, ok := in.Command.(memberCommand); ok {
		return func() error { return command.byMember(m, sender) }
	}
	command, ok := in.Command.(playerCommand)
	side, typing := m.Side(sender.Seat)
	if !ok || m.bySeat[side] == nil {
		return nil
	}
	if _, written := command.(inWriting); written && !typing {
		return func() error { return engine.Refuse("A teammate has the pen. Take it first.") }
	}
	return func() error { return command.byPlayer(m, m.bySeat[side]) }
}

// hear takes what the room has to tell.
func (m move) hear(news any) error {
	switch news := news.(type) {
	case engine.Begin:
		return m.begin(news)
	case engine.Seated:
		m.seat(news.Guest)
	case engine.Left:
		m.unseat(news.Seat)
	case engine.Tick:
		m.mediaOver()
		m.timeUp()
		m.endHold()
	case engine.Buzzed:
		m.buzz(news.Order)
	case engine.BuzzedLate:
		m.buzzLate(news.Presses)
	case engine.Report:
		m.hearReport(news)
	}
	return nil
}
