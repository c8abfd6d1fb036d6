package server

import (
	"fmt"
	"slices"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/room"
)

// mortalParty is a party on the real binary. Ada answers everything, and is always right.
type mortalParty struct {
	*party
	server  *process
	data    string
	ada, bo *device
}

// adasWinnings are three clues, a wager of 300 and the two halves of the Final.
const adasWinnings = 200 + 400 + 200 + 300 + 100 + 50

func newMortalParty(t *testing.T) *mortalParty {
	p := &mortalParty{data: t.TempDir()}
	p.server = serve(t, "127.0.0.1:0", p.data)
	p.party = openLobby(t, p.server.HostURL, boardFile(t, lastClue))
	p.ada, p.bo = p.join("Ada"), p.join("Bo")
	p.next()
	return p
}

// move takes the game one step on from wherever it is.
func (p *mortalParty) move() {
	switch desk, ada := p.host.desk(), p.ada.phone(); {
	case desk.TV.Phase == rules.Picking:
		tiles := slices.Concat(desk.TV.Grid[0].Tiles, desk.TV.Grid[1].Tiles)
		p.pick(tiles[len(tiles)-desk.CluesLeft].Slot)
	case desk.TV.Phase == rules.Racing:
		p.buzz(p.ada)
	case desk.TV.Phase == rules.Answering:
		p.rule(true)
	case desk.TV.Phase == rules.Wagering:
		p.do(p.ada, "wager", rules.Wager{Amounts: []rules.Points{300}})
	case desk.TV.Phase == rules.FinalWager && ada.Wagered == nil:
		p.do(p.ada, "wager", rules.Wager{Amounts: []rules.Points{100, 50}})
	case desk.TV.Phase == rules.FinalClue && ada.Writing.Open:
		p.do(p.ada, "answer", rules.Answer{Text: "The right one"})
	case desk.TV.Phase == rules.FinalJudge && desk.Answers[0].Verdict == rules.Unjudged:
		p.do(p.host, "judge", rules.Judge{Seat: p.ada.seat(), Right: true})
	default:
		p.next()
	}
}

func (p *mortalParty) playUntil(phase rules.Phase) {
	for p.phase() != phase {
		p.move()
	}
}

// comeBack starts the server again, on a new port since another test may have taken the old one.
// Every device comes back with the token that it had.
func (p *mortalParty) comeBack() {
	p.t.Helper()
	p.server = serve(p.t, "127.0.0.1:0", p.data)
	p.site = p.server.URL
	for _, d := range append(p.audience(), p.host) {
		d.site = p.site
	}
	offered := ask[[]room.Summary](p.host, "GET /api/rooms", nil)
	want(p.t, "games on offer", len(offered), 1)
	want(p.t, "the offer", []any{offered[0].ID, offered[0].Stage, offered[0].Count}, []any{p.room, engine.Playing, 2})
	ask[any](p.host, "POST /api/rooms/"+p.room+"/resume", nil)
	p.host.connect(p.room)
	for _, d := range p.audience() {
		d.connect("").catchUp()
	}
	p.catchUp()
	want(p.t, "paused", p.tv.room().Clock.Paused, true)
}

// screens are the game as the audience sees it.
func (p *mortalParty) screens() (screens []string) {
	for _, d := range p.audience() {
		screens = append(screens, withoutIDsAndTimes(encode(p.t, d.room().Game)))
	}
	return screens
}

func (p *mortalParty) killAtRest() {
	p.t.Helper()
	before := p.screens()
	p.server.kill()
	p.comeBack()
	want(p.t, "the screens", p.screens(), before)
}

// killWhileSaving gives Bo a point with each of several commands, and kills the server once some are acknowledged.
// Those must have been saved; and when all are sent again, each must have counted once.
func (p *mortalParty) killWhileSaving(sent, acknowledged int) {
	p.t.Helper()
	before := p.bo.phone().Me.Score
	sendAll := func() {
		for i := range sent {
			p.host.post(fmt.Sprint("from ", before, " by ", i), "adjust", rules.Adjust{Seat: p.bo.seat(), Amount: 1})
		}
	}
	sendAll()
	for range acknowledged {
		want(p.t, "the refusal", p.host.reply().Error, nil)
	}
	p.server.kill()
	for p.host.reply().Type == room.DownAck {
		acknowledged++
	}
	p.comeBack()
	if saved := int(p.bo.phone().Me.Score - before); saved < acknowledged {
		p.t.Fatalf("%d commands were acknowledged, and %d saved", acknowledged, saved)
	}
	sendAll()
	for range sent {
		want(p.t, "the refusal", p.host.reply().Error, nil)
	}
	p.catchUp()
	want(p.t, "Bo's score", p.bo.phone().Me.Score, before+rules.Points(sent))
}

func (p *mortalParty) wantAdaToHaveWon() {
	p.t.Helper()
	winner := gameOf[rules.TVView](p.tv).Leaders[0]
	want(p.t, "the winner", []any{winner.Name, int(winner.Score)}, []any{"Ada", adasWinnings})
	want(p.t, "games on offer", len(ask[[]room.Summary](p.host, "GET /api/rooms", nil)), 0)
}

func TestAKilledGameIsOfferedAgainAndPlayedToThePodium(t *testing.T) {
	t.Parallel()
	p := newMortalParty(t)
	p.playUntil(rules.Settled)
	p.playUntil(rules.Answering)
	p.killAtRest()
	p.playUntil(rules.Wagering)
	p.killWhileSaving(6, 2)
	p.playUntil(rules.FinalClue)
	p.move()
	p.killAtRest()
	p.playUntil(rules.Podium)
	p.wantAdaToHaveWon()
}
