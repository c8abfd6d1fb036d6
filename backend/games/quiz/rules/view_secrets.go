package rules

import (
	"slices"
	"strings"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
)

// maxRivalsListed keeps a phone's view small. In a crowd, what the player types narrows the list.
const maxRivalsListed = 12

// Secrets are one contestant's. Only their own phones are sent them, and a host who asks.
type Secrets struct {
	Sheet []SheetClue `json:"sheet,omitzero"`
	// Sandbag is absent if the round has none. Payout is what a paying one will bring.
	Sandbag SandbagState `json:"sandbag,omitzero"`
	Payout  Points       `json:"payout,omitzero"`
	Bait    *SpareClue   `json:"bait,omitzero"`
	Bet     *Bet         `json:"bet,omitzero"`
	Hand    []PowerUp    `json:"hand,omitzero"`
}

// SheetClue is a clue on a cheat sheet.
type SheetClue struct {
	SpareClue
	Played bool `json:"played,omitzero"`
	Peeked bool `json:"peeked,omitzero"`
	// Up is set while it can be peeked at. Answer is then there too, once it has been.
	Up     bool  `json:"up,omitzero"`
	Answer *Face `json:"answer,omitzero"`
}

// Bet is a stake on a rival.
type Bet struct {
	Rival  string `json:"rival"`
	Amount Points `json:"amount"`
}

// Drawer is a contestant's secrets, and what they may do with the extras now.
type Drawer struct {
	Secrets
	MaySandbag bool `json:"maySandbag,omitzero"`
	// MayBait is set while the board is up. BaitGrid is then there, unless the view has a grid to pick from.
	MayBait  bool         `json:"mayBait,omitzero"`
	BaitGrid []PickColumn `json:"baitGrid,omitzero"`
	// Betting is there while bets are taken.
	Betting *Betting `json:"betting,omitzero"`
	// MayPlay is set between clues, until they have played a card. Played is that one, up to the end of its clue.
	MayPlay bool  `json:"mayPlay,omitzero"`
	Played  *Play `json:"played,omitzero"`
	Frozen  bool  `json:"frozen,omitzero"`
	// Rivals are who can be backed or frozen. With MoreRivals, a draft searches them by name.
	Rivals     []engine.Guest `json:"rivals,omitzero"`
	MoreRivals bool           `json:"moreRivals,omitzero"`
	// Calls are those that are left this round. Suspects are who can be called out now, on the Last clue.
	Calls    int        `json:"calls,omitzero"`
	Suspects []Suspect  `json:"suspects,omitzero"`
	Last     *SpareClue `json:"last,omitzero"`
}

// Betting is the terms of a bet: up to High, and it Pays so many times over if the rival is among the round's Top.
type Betting struct {
	High Points `json:"high"`
	Pays int    `json:"pays"`
	Top  int    `json:"top"`
}

// Suspect is someone who was ruled on. A true call wins Gain; a false one costs Loss, or OnBait that.
type Suspect struct {
	engine.Guest
	Right  bool   `json:"right,omitzero"`
	Gain   Points `json:"gain"`
	Loss   Points `json:"loss"`
	OnBait Points `json:"onBait,omitzero"`
}

// Confession is a contestant's secrets, for the host.
type Confession struct {
	engine.Guest
	Secrets
}

func (s *State) spareClue(at content.Slot) SpareClue {
	return SpareClue{Slot: at, Name: s.tileName(at)}
}

func (v *viewing) secrets(seat Seat) Secrets {
	x := &v.extras
	var secrets Secrets
	for _, at := range x.sheets[seat] {
		_, played := v.played[at]
		clue := SheetClue{SpareClue: v.spareClue(at), Played: played, Up: v.mayPeek(seat, at)}
		if clue.Peeked = x.peeks[peeked{Seat: seat, Slot: at}]; clue.Peeked && clue.Up {
			clue.Answer = v.face(answerOf(v.board.Clue(at)))
		}
		secrets.Sheet = append(secrets.Sheet, clue)
	}
	if x.on.Sandbag {
		secrets.Sandbag, secrets.Payout = v.sandbagOf(seat).State, v.sandbagOf(seat).Payout
	}
	if at, laid := x.baits[seat]; laid {
		secrets.Bait = new(v.spareClue(at))
	}
	if bet := x.bets[seat]; bet.Amount > 0 {
		secrets.Bet = &Bet{Rival: v.called(bet.Rival), Amount: bet.Amount}
	}
	if x.on.PowerUps {
		secrets.Hand = x.hands[seat]
	}
	return secrets
}

func (v *viewing) confessions() (all []Confession) {
	if !v.extras.shown || !v.extras.on.Any() {
		return nil
	}
	for _, c := range v.contestants {
		all = append(all, Confession{Guest: c.Guest, Secrets: v.secrets(c.Seat)})
	}
	return all
}

// addExtras leaves out what only the TV shows, since a phone's view must stay small.
func (v *viewing) addExtras(view *PlayerView, seat Seat) {
	if v.shared() == nil {
		return
	}
	shared := *v.shared()
	shared.Plays, view.Extras = nil, &shared
	if shared.Reckoning != nil {
		own := slices.DeleteFunc(v.reckonedDeeds(), func(d deed) bool { return d.Seat != seat })
		shared.Reckoning = &Reckoning{Deeds: v.deedViews(own)}
	}
	if v.inRound() {
		view.Drawer = v.drawer(seat, view.Grid != nil)
	}
}

func (v *viewing) drawer(seat Seat, hasGrid bool) *Drawer {
	drawer := &Drawer{Secrets: v.secrets(seat), MaySandbag: v.maySandbag(seat), MayPlay: v.mayPlayCard(seat)}
	if drawer.MayBait = v.mayBait(seat) && v.clue == nil; drawer.MayBait && !hasGrid {
		drawer.BaitGrid = v.pickGrid()
	}
	if v.takesBets() {
		drawer.Betting = &Betting{High: v.board.TopValue(v.round), Pays: betPays, Top: v.topThird()}
	}
	if at := slices.IndexFunc(v.playsAtHand(), func(p play) bool { return p.Seat == seat }); at >= 0 {
		drawer.Played = new(v.playOf(v.playsAtHand()[at]))
	}
	drawer.Frozen = v.clueOpen() && v.clue.freezes(seat)
	if drawer.Betting != nil || (drawer.MayPlay && slices.Contains(drawer.Hand, Freeze)) {
		drawer.Rivals, drawer.MoreRivals = v.rivals(seat), len(v.ranked) > maxRivalsListed+1
	}
	if v.extras.on.Callouts {
		v.addSuspects(drawer, seat)
	}
	return drawer
}

func (v *viewing) rivals(seat Seat) (rivals []engine.Guest) {
	sought := strings.ToLower(strings.TrimSpace(v.live.Draft(seat, v.turn)))
	for _, other := range v.ranked {
		if other.Seat != seat && (sought == "" || strings.Contains(strings.ToLower(other.Name), sought)) {
			if rivals = append(rivals, other.Guest); len(rivals) == maxRivalsListed {
				break
			}
		}
	}
	return rivals
}

func (v *viewing) addSuspects(drawer *Drawer, seat Seat) {
	if drawer.Calls = v.callsLeft(seat); drawer.Calls == 0 {
		return
	}
	clue := v.extras.callable
	for _, other := range v.suspected() {
		if other != seat && len(drawer.Suspects) < maxRivalsListed {
			won := clue.winnings(other)
			suspect := Suspect{Guest: *v.guest(other), Right: won > 0, Gain: max(won, clue.value), Loss: clue.value}
			if v.extras.on.Bait {
				suspect.OnBait = baitPays * clue.value
			}
			drawer.Suspects, drawer.Last = append(drawer.Suspects, suspect), new(v.spareClue(*clue.slot))
		}
	}
}
