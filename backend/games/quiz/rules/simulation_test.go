package rules_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"slices"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/simulation"
)

var nights = flag.Uint64("nights", 250, "how many random games to play")

var quiz = simulation.Plan{
	Rules:   rules.Rules,
	Content: func(n *simulation.Night) any { return night{n}.board() },
	Open: func(n *simulation.Night) {
		n.Do(by(host, rules.SetLineup{Lineup: rules.Lineup{Teams: night{n}.teams(), Size: n.IntN(4)}}))
	},
	Offered:  func(n *simulation.Night) (simulation.Move, bool) { return night{n}.pressAButton() },
	Wild:     func(n *simulation.Night) simulation.Move { return night{n}.sendAnything() },
	Onward:   func(n *simulation.Night) (simulation.Move, bool) { return onward(night{n}.hostView()) },
	Check:    func(n *simulation.Night) { night{n}.checkPlayers(); night{n}.checkLedger() },
	Secret:   func(n *simulation.Night) any { return night{n}.secret() },
	Revealed: func(n *simulation.Night) bool { return night{n}.revealed() },
}

func TestRandomNights(t *testing.T) {
	t.Parallel()
	quiz.Play(t, *nights)
}

func TestASecretChangesNoOtherScreenUntilItIsRevealed(t *testing.T) {
	t.Parallel()
	scheming := quiz
	scheming.Content = func(n *simulation.Night) any {
		board := night{n}.board()
		cutthroat(&board)
		board.Settings.NoPhones = false
		return board
	}
	scheming.Open = nil
	scheming.Wild = func(n *simulation.Night) simulation.Move { // The settings stay, so that there are secrets to keep.
		move := quiz.Wild(n)
		if _, changes := move.Command.(rules.Configure); changes {
			move.From = simulation.TV
		}
		return move
	}
	if secrets := scheming.KeepSecrets(t, *nights/2); secrets < int(*nights) {
		t.Errorf("only %d secret moves were made", secrets)
	}
}

type night struct{ *simulation.Night }

func by(from engine.Viewer, command any) simulation.Move {
	return simulation.Move{From: from, Command: command}
}

func (n night) hostView() rules.HostView { return n.Views()(host).(rules.HostView) }

func (n night) slot() content.Slot {
	if left := unplayed(n.hostView().TV.Grid); len(left) > 0 && n.Flip() {
		return oneOf(n, left...)
	}
	return content.Slot{Round: n.IntN(5) - 1, Column: n.IntN(8) - 1, Row: n.IntN(7) - 1}
}

func (n night) sendAnything() simulation.Move {
	tv := n.hostView().TV
	switch roll := n.IntN(10); {
	case roll < 3 && tv.Playback != nil:
		state := oneOf(n, engine.MediaStarted, engine.MediaEnded, engine.MediaFailed)
		return by(room, engine.Report{Take: tv.Playback.Take, State: state, Length: oneOf[engine.Millis](n, 0, 9000)})
	case roll < 6 && tv.Lineup.Teams != rules.NoTeams:
		return by(oneOf(n, host, player(n.Anyone())), n.aboutTeams())
	}
	amount := rules.Points(n.IntN(4000) - 1000)
	names := slices.Sorted(maps.Keys(rules.Rules.Commands))
	name := oneOf(n, slices.DeleteFunc(names, func(name string) bool { return name == "endGame" })...)
	from := oneOf(n, host, host, simulation.TV, player(n.Anyone()), player(n.Anyone()))
	return by(from, n.Parse(name, map[string]any{
		"seat": n.Anyone(), "slot": n.slot(), "amount": amount, "amounts": slices.Repeat([]rules.Points{amount}, n.IntN(3)),
		"right": n.Flip(), "hidden": n.Flip(), "text": n.text(), "settings": n.settings(), "part": n.IntN(4) - 1,
		"card": oneOf(n, rules.Freeze, rules.FirstDibs, rules.Hijack, "joker"), "target": n.Anyone(), "armed": n.Flip(),
	}))
}

// aboutTeams has a fair chance of being allowed.
func (n night) aboutTeams() any {
	team, name := rules.Seat(fmt.Sprint("t", n.IntN(6))), fmt.Sprint("Team ", n.IntN(9))
	return oneOf[any](n,
		rules.FoundTeam{Name: name}, rules.JoinTeam{Seat: n.Anyone(), Team: team}, rules.JoinTeam{Seat: n.Anyone()},
		rules.RenameTeam{Team: team, Name: name}, rules.Disband{Team: team}, rules.DealTeams{Count: n.IntN(5)},
		rules.SetLineup{Lineup: rules.Lineup{Teams: n.teams(), Size: n.IntN(4)}},
	)
}

func (n night) secret() any {
	tv, up := n.hostView().TV, n.slot()
	if tv.Clue != nil && tv.Clue.Slot != nil {
		up = *tv.Clue.Slot
	}
	return oneOf[any](n,
		rules.Peek{Slot: up}, rules.Sandbag{Armed: true}, rules.Bait{Slot: n.slot()},
		rules.Back{Seat: n.Anyone(), Amount: 1},
	)
}

func (n night) revealed() bool {
	view := n.hostView()
	extras := view.TV.Extras
	return view.SecretsShown ||
		(extras != nil && (extras.Reckoning != nil || (extras.Callout != nil && extras.Callout.Verdict != nil)))
}

func onward(view rules.HostView) (simulation.Move, bool) {
	switch can := view.Can; {
	case view.TV.Clue != nil && view.TV.Clue.Test:
		return by(host, rules.TestBuzzers{}), true
	case can.Next != nil:
		return by(host, rules.Next{}), true
	case can.Rule != nil:
		return by(host, rules.Rule{}), true
	case can.Pick:
		return by(host, rules.Pick{Slot: unplayed(view.TV.Grid)[0]}), true
	default:
		return by(host, rules.Reveal{}), can.Reveal
	}
}

func (n night) checkPlayers() {
	view := n.hostView()
	players := scoresIn(view)
	if teams := view.TV.Lineup.Teams; teams == rules.Chosen || teams == rules.Dealt {
		known := scoresIn(view)
		clear(players)
		for _, member := range view.Members {
			_, exists := known[member.Team]
			want(n.T, "a player's team exists", exists, member.Team != "")
			players[member.Seat] = 0
		}
	}
	want(n.T, "the players", slices.Sorted(maps.Keys(players)), n.Seats())
}

func (n night) checkLedger() {
	shown, sums := scoresIn(n.hostView()), scores{}
	for seat := range shown {
		sums[seat] = 0
	}
	for _, event := range n.Events() {
		var line rules.Line
		if event.Name == "scored" {
			want(n.T, "the error of reading a line", json.Unmarshal(event.Data, &line), nil)
			want(n.T, "a line has its reason", line.Reason != "", true)
		}
		if _, playing := sums[line.Seat]; playing {
			sums[line.Seat] += line.Amount
		}
	}
	want(n.T, "the scores", shown, sums)
}
