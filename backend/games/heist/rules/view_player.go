package rules

import (
	"slices"

	"parlor/backend/engine"
	"parlor/backend/games/heist/content"
	"parlor/backend/games/heist/sleuth"
)

// PlayerView is what one player may know.
type PlayerView struct {
	Prompt engine.Prompt `json:"prompt"`
	TV     TVView        `json:"tv"`
	// Seat is theirs, if they are among [TVView.Players].
	Seat Seat   `json:"seat,omitzero"`
	Hand []Card `json:"hand"`
	// Shown are the cards that they have shown or been shown.
	Shown   []Glimpse   `json:"shown,omitzero"`
	Notepad *Notepad    `json:"notepad,omitzero"`
	Can     PlayerMoves `json:"can"`
	Setup   *Setup      `json:"setup,omitzero"`
}

// PlayerMoves are the commands that a player may give now, a pause aside.
type PlayerMoves struct {
	// Move has the rooms that they can go to, and Show the cards of which they must show one.
	Move    []Card `json:"move,omitzero"`
	Show    []Card `json:"show,omitzero"`
	Suggest bool   `json:"suggest,omitzero"`
	Accuse  bool   `json:"accuse,omitzero"`
	EndTurn bool   `json:"endTurn,omitzero"`
}

func (s *State) phoneView(tv TVView, prompt engine.Prompt, p *player) PlayerView {
	if p == nil || p.gone || tv.Row(p.Seat) < 0 {
		return PlayerView{Prompt: prompt, TV: tv, Hand: []Card{}}
	}
	view := s.playerView(tv, prompt, p)
	if p.hand != 0 {
		view.Notepad = p.notes.notepad(view.sight())
	}
	return view
}

// playerView leaves out the notepad, for which a bot has no use.
func (s *State) playerView(tv TVView, prompt engine.Prompt, p *player) PlayerView {
	view := PlayerView{
		Prompt: prompt, TV: tv, Seat: p.Seat, Hand: p.hand.List(), Shown: slices.Clip(p.shown), Setup: s.setup(p),
		Can: PlayerMoves{Suggest: s.allows(Suggest{}, p), Accuse: s.allows(Accuse{}, p), EndTurn: s.allows(EndTurn{}, p)},
	}
	if s.allows(Move{}, p) {
		view.Can.Move = tv.Exits
	}
	if s.allows(Show{}, p) {
		view.Can.Show = s.done.question.matches().List()
	}
	return view
}

// Saw returns the card that answered the suggestion at that place of the log, if this player knows it.
func (v *PlayerView) Saw(entry int) (Card, bool) {
	at, ok := slices.BinarySearchFunc(v.Shown, entry, func(g Glimpse, entry int) int { return g.Entry - entry })
	if !ok {
		return 0, false
	}
	return v.Shown[at].Card, true
}

// sight is worked out from the view alone, so that neither a notepad nor a bot can know more than that.
func (v *PlayerView) sight() sleuth.Sight {
	tv := &v.TV
	sight := sleuth.Sight{Plan: tv.Plan, Me: tv.Row(v.Seat), Hand: content.SetOf(v.Hand...)}
	sight.Room = tv.Players[sight.Me].Room
	for _, row := range tv.Players {
		sight.Hands = append(sight.Hands, row.Cards)
	}
	for i, entry := range tv.Log {
		switch {
		case entry.What == Suggested:
			inquiry := sleuth.Inquiry{Asker: tv.Row(entry.Seat), Asked: entry.Theory.Set(), Holder: tv.Row(entry.Other)}
			if card, ok := v.Saw(i); ok {
				inquiry.Shown = content.SetOf(card)
			}
			sight.Inquiries = append(sight.Inquiries, inquiry)
		case entry.Why == Wrong:
			sight.Wrong = append(sight.Wrong, *entry.Theory)
		}
	}
	return sight
}
