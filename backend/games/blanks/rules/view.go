package rules

import (
	"slices"

	"parlor/backend/engine"
	"parlor/backend/games/blanks/content"
)

// TVView is what everyone may know. Every other view holds it.
type TVView struct {
	Phase Phase `json:"phase"`
	// Round counts from 1.
	Round    int      `json:"round"`
	Settings Settings `json:"settings"`
	Limits   Limits   `json:"limits"`
	// Extensions are the names of those in play.
	Extensions []string `json:"extensions,omitzero"`
	// Players are in the order they joined, with the bot last.
	Players []PlayerRow `json:"players"`
	// Mishap is why the last round came to nothing, until this one's entries are in.
	Mishap   Mishap    `json:"mishap,omitzero"`
	Question *Question `json:"question,omitzero"`
	// Entries are those of the EntryCount that have been turned over, in that order.
	Entries    []Entry `json:"entries,omitzero"`
	EntryCount int     `json:"entryCount,omitzero"`
	// Timer is the turn's. It is absent during a Hold.
	Timer *Timer `json:"timer,omitzero"`
	Hold  *Hold  `json:"hold,omitzero"`
	// Win is that of this round, once it has one: also when it has ended the game.
	Win *Win `json:"win,omitzero"`
	// Recap is there once the game is over.
	Recap *Recap `json:"recap,omitzero"`
}

// Limits are the rules' figures, for the sheet that explains them.
type Limits struct {
	MinPlayers  int `json:"minPlayers"`
	MaxPlayers  int `json:"maxPlayers"`
	HandSize    int `json:"handSize"`
	TurnSeconds int `json:"turnSeconds"`
	HoldSeconds int `json:"holdSeconds"`
	// MaxWriteIn is in characters.
	MaxWriteIn int `json:"maxWriteIn"`
}

var limits = Limits{
	MinPlayers: content.MinPlayers, MaxPlayers: content.MaxPlayers, HandSize: content.HandSize, MaxWriteIn: maxWriteIn,
	TurnSeconds: int(turnLength / 1000), HoldSeconds: int(holdLength / 1000),
}

// Question is a sentence to fill in.
type Question struct {
	// Pieces are the words around its blanks: one more than there are of those.
	Pieces []string `json:"pieces"`
	// Takes is how many cards answer it. Those that have no blank follow the sentence.
	Takes int `json:"takes"`
}

func questionView(q content.Question) Question { return Question{Pieces: q.Pieces(), Takes: q.Takes()} }

// Entry is someone's cards, in the order of the blanks.
type Entry struct {
	Cards []string `json:"cards"`
	// Won and Votes are told once the round is decided.
	Won   bool `json:"won,omitzero"`
	Votes int  `json:"votes,omitzero"`
}

// Hold is a wait for phones that have dropped out.
type Hold struct {
	For   []engine.Guest `json:"for"`
	Timer Timer          `json:"timer"`
}

// Doing is where a player is in the turn at hand.
type Doing string

// What a player can be doing.
const (
	Thinking Doing = "thinking" // it is their move
	Done     Doing = "done"     // they have played, or voted
	Swapped  Doing = "swapped"
	Late     Doing = "late" // they are not dealt in yet
)

// PlayerRow is a player, as everyone sees them.
type PlayerRow struct {
	engine.Guest
	Trophies int   `json:"trophies"`
	Boss     bool  `json:"boss,omitzero"`
	Bot      bool  `json:"bot,omitzero"`
	Away     bool  `json:"away,omitzero"`
	Doing    Doing `json:"doing,omitzero"`
}

// Views gives whoever has no chair a [PlayerView] without a hand.
func (s *State) Views(live engine.Live) func(engine.Viewer) any {
	tv, prompt := s.tvView(), live.Prompt(s.turn)
	return func(viewer engine.Viewer) any {
		switch viewer.Role {
		case engine.Host:
			return s.hostView(tv, prompt)
		case engine.Player:
			return s.playerView(tv, prompt, viewer.Seat)
		default:
			return tv
		}
	}
}

func (s *State) tvView() TVView {
	view := TVView{
		Phase: s.phase, Round: s.rounds, Settings: s.settings, Limits: limits, Players: []PlayerRow{}, Timer: s.timer,
	}
	for _, extension := range s.box.Extensions {
		if slices.Contains(s.settings.Extensions, extension.ID) {
			view.Extensions = append(view.Extensions, extension.Deck.Name)
		}
	}
	for _, p := range s.rivals() {
		view.Players = append(view.Players, PlayerRow{
			Guest: p.Guest, Trophies: p.trophies, Bot: p == s.bot, Away: p.away, Doing: s.doing(p),
			Boss: s.inRound() && p.Seat == s.round.boss,
		})
	}
	for _, h := range s.holds.open {
		if view.Hold == nil {
			view.Hold, view.Timer = &Hold{}, nil
		}
		view.Hold.For, view.Hold.Timer = append(view.Hold.For, s.player(h.Seat).Guest), h.Timer
	}
	switch s.phase {
	case Waiting, Choosing, Submitting:
		view.Mishap = s.last.mishap
	case Over:
		view.Recap = new(s.recap())
	}
	if s.round != nil && s.phase != Choosing && (s.phase != Over || s.round.pick != nil) {
		s.showRound(&view)
	}
	return view
}

func (s *State) inRound() bool { return s.round != nil && s.phase != Over }

func (s *State) showRound(view *TVView) {
	view.Question, view.EntryCount = new(questionView(s.question())), len(s.round.entries)
	for _, played := range s.round.entries[:s.round.shown] {
		view.Entries = append(view.Entries, Entry{Cards: s.words(played)})
	}
	if pick := s.round.pick; pick != nil {
		view.Win, view.Entries[pick.Entry].Won = &s.wins[len(s.wins)-1], true
		for at, votes := range s.round.tally() {
			view.Entries[at].Votes = votes
		}
	}
}

func (s *State) doing(p *player) Doing {
	if !s.inRound() {
		return ""
	}
	_, voted := s.round.votes[p.Seat]
	switch {
	case s.hasMove(p):
		return Thinking
	case s.phase == Submitting && s.round.entryOf(p.Seat) >= 0, s.phase == Judging && voted:
		return Done
	case p != s.bot && !s.round.dealtIn[p.Seat]:
		return Late
	case s.round.swapped[p.Seat]:
		return Swapped
	}
	return ""
}
