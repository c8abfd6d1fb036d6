package rules

import (
	"cmp"
	"fmt"
	"slices"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
)

const (
	maxPlaysShown = 6
	maxDeedsShown = 10
)

// ExtrasView is what the whole room knows of the extras.
type ExtrasView struct {
	On content.Extras `json:"on"`
	// Briefing is set while they are explained, before the round's categories. Bets is set while those are taken.
	Briefing bool `json:"briefing,omitzero"`
	Bets     bool `json:"bets,omitzero"`
	// Plays are the first few cards in force on the clue at hand or, between clues, played for the next.
	Plays []Play `json:"plays,omitzero"`
	// Hold is the time that is left for calls before the game can go on.
	Hold      *Timer     `json:"hold,omitzero"`
	Callout   *Callout   `json:"callout,omitzero"`
	Reckoning *Reckoning `json:"reckoning,omitzero"`
}

// Play is a card that has been played.
type Play struct {
	engine.Guest
	Card PowerUp `json:"card"`
	// Target is the name of who is frozen.
	Target string `json:"target,omitzero"`
}

// Callout is the call at hand.
type Callout struct {
	Caller  Standing `json:"caller"`
	Accused Standing `json:"accused"`
	// Clue is a tile's name. Right is how the accused was ruled on it.
	Clue  string `json:"clue"`
	Right bool   `json:"right,omitzero"`
	// Verdict is absent until the truth is revealed.
	Verdict *CallVerdict `json:"verdict,omitzero"`
}

// CallVerdict is the truth, and what it won or cost each party.
type CallVerdict struct {
	Kind    DeedKind `json:"kind"`
	Caller  Points   `json:"caller"`
	Accused Points   `json:"accused"`
}

// Reckoning is the end of a round's secrets: the weightiest Deeds, and how many More there are. A phone has its own.
type Reckoning struct {
	Deeds []Deed `json:"deeds,omitzero"`
	More  int    `json:"more,omitzero"`
}

// Deed is something that has come to light.
type Deed struct {
	engine.Guest
	Kind DeedKind `json:"kind"`
	// Did follows the name: "backed Bo, and won".
	Did    string `json:"did"`
	Amount Points `json:"amount"`
}

func (v *viewing) extrasView() *ExtrasView {
	x := &v.extras
	if !x.on.Any() {
		return nil
	}
	view := &ExtrasView{On: x.on, Briefing: x.briefing, Bets: v.takesBets(), Hold: x.hold, Callout: v.callout()}
	for _, played := range v.playsAtHand() {
		if who := v.guest(played.Seat); who != nil && len(view.Plays) < maxPlaysShown {
			view.Plays = append(view.Plays, v.playOf(played))
		}
	}
	if x.reckoning {
		deeds := v.deedViews(v.reckonedDeeds())
		shown := weightiest(deeds, maxDeedsShown)
		view.Reckoning = &Reckoning{Deeds: shown, More: len(deeds) - len(shown)}
	}
	return view
}

func (s *State) playsAtHand() []play {
	switch {
	case s.betweenClues():
		return s.extras.plays
	case s.contested():
		return s.clue.plays
	}
	return nil
}

func (s *State) playOf(played play) Play {
	view := Play{Guest: *s.guest(played.Seat), Card: played.Card}
	if played.Card == Freeze {
		view.Target = s.called(played.Target)
	}
	return view
}

// called is a contestant's name, which they take with them if they leave.
func (s *State) called(seat Seat) string {
	if who := s.guest(seat); who != nil {
		return who.Name
	}
	return "someone who has left"
}

func (v *viewing) callout() *Callout {
	call := v.callAtHand()
	if call == nil {
		return nil
	}
	return &Callout{
		Caller: v.standing(call.Caller), Accused: v.standing(call.Accused), Clue: v.tileName(call.Slot),
		Right: v.clueAt(call.Slot).winnings(call.Accused) > 0, Verdict: (*CallVerdict)(call.verdict),
	}
}

func (s *State) reckonedDeeds() []deed {
	return slices.DeleteFunc(slices.Clone(s.extras.deeds), func(d deed) bool {
		return d.Round != s.round || d.Kind.called()
	})
}

// weightiest keeps the order, and leaves out the smallest amounts.
func weightiest(deeds []Deed, most int) []Deed {
	if len(deeds) <= most {
		return deeds
	}
	weight := func(d Deed) Points { return max(d.Amount, -d.Amount) }
	ranked := slices.SortedStableFunc(slices.Values(deeds), func(a, b Deed) int {
		return cmp.Compare(weight(b), weight(a))
	})[:most]
	return slices.DeleteFunc(slices.Clone(deeds), func(d Deed) bool { return !slices.Contains(ranked, d) })
}

func (s *State) deedViews(deeds []deed) (views []Deed) {
	for _, done := range deeds {
		if who := s.guest(done.Seat); who != nil {
			views = append(views, Deed{Guest: *who, Kind: done.Kind, Did: s.did(done), Amount: done.Amount})
		}
	}
	return views
}

func (s *State) did(done deed) string {
	other, clue := s.called(done.Other), ""
	if done.Slot != nil {
		clue = s.tileName(*done.Slot)
	}
	switch done.Kind {
	case CaughtCheat:
		return fmt.Sprintf("caught %s cheating on %s", other, clue)
	case CaughtSandbag:
		return fmt.Sprintf("caught %s sandbagging on %s", other, clue)
	case FalseCall:
		return fmt.Sprintf("wrongly called out %s on %s", other, clue)
	case TookBait:
		return fmt.Sprintf("took the bait of %s on %s", other, clue)
	case GotAway:
		return fmt.Sprintf("cheated on %s, and got away with it", clue)
	case SandbagPaid:
		return fmt.Sprintf("missed %s on purpose", clue)
	case BetWon:
		return fmt.Sprintf("backed %s, and won", other)
	case BetLost:
		return fmt.Sprintf("backed %s, and lost", other)
	default:
		return fmt.Sprintf("backed %s, so the bet is off", other)
	}
}
