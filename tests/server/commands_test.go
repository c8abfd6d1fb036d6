package server

import (
	"maps"
	"slices"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/room"
	"parlor/backend/web"
)

// Like the routes, the commands are written out so that a new one fails until it is listed.
var (
	sharedCommands  = []string{"pick", "wager", "answer", "foundTeam", "joinTeam", "takeDibs"}
	ownCommands     = []string{"takePen", "peek", "sandbag", "bait", "callOut", "back", "playCard"}
	playersCommands = slices.Concat(ownCommands, sharedCommands)
	hostsCommands   = append([]string{
		"pause", "resume", "undo", "room.door", "room.admit", "room.remove", "room.rename",
		"room.claim", "room.seat", "room.key", "testBuzzers", "judgeRest",
		"next", "configure", "addTime", "endRound", "endGame", "setPicker", "putBack", "adjust",
		"openBuzzers", "giveFloor", "dismiss", "rule", "reveal", "judge", "hideAnswer", "breakTie",
		"room.again", "room.volume", "room.speakers", "award", "media", "setLineup", "dealTeams", "renameTeam", "disband",
		"convict", "showSecrets", "room.watch", "room.outdoors",
	}, sharedCommands...)
	allCommands = slices.Concat(ownCommands, hostsCommands)
)

func TestEveryCommandIsListed(t *testing.T) {
	var known []string
	for _, catalog := range []engine.Catalog{engine.Controls, room.Commands, rules.Rules.Commands} {
		known = slices.AppendSeq(known, maps.Keys(catalog))
	}
	listed := append([]string{"room.leave"}, allCommands...) // It ends its sender's seat, and so has its own test.
	want(t, "the commands", slices.Sorted(slices.Values(known)), slices.Sorted(slices.Values(listed)))
}

func TestEveryCommandRefusesEveryRoleThatMayNotUseIt(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	ada := p.join("Ada")
	p.do(p.host, "room.door", room.SetDoor{Approve: true})
	for d, allowed := range map[*device][]string{
		p.tv: nil, p.join("Waiting"): nil, ada: playersCommands, p.cohost().connect(""): hostsCommands, p.host: hostsCommands,
	} {
		for _, name := range allCommands {
			refusal := d.try(name, nil)
			if forbidden := refusal != nil && refusal.Code == fault.Forbidden; forbidden == slices.Contains(allowed, name) {
				t.Errorf("%s by %s gave %v", name, d.name, refusal)
			}
		}
	}
}

func TestOnlyAPlayerCanLeave(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	for _, d := range []*device{p.tv, p.cohost().connect(""), p.host} {
		want(t, "the refusal to "+d.name, d.try("room.leave", nil).Code, fault.Forbidden)
	}
}

func TestASocketWithoutAValidTokenIsToldOnlyToGo(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	for _, d := range p.strangers() {
		want(t, "the farewell to "+d.name, d.connect(p.room).reply().Bye, room.ByeUnknown)
		want(t, "a view", d.view.Load(), nil)
	}
}

func TestOnlyTheOwnerChoosesTheirRoom(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	ada, second := p.join("Ada"), p.cohost()
	p.next()
	other := ask[web.Ref](p.host, "POST /api/rooms", web.Ref{ID: "bundled-house-quiz.csv"}).ID
	ada.connect(other).catchUp()
	second.connect(other).catchUp()
	p.host.connect(other).catchUp()
	ada.catchUp()
	titles := []string{ada.room().Title, second.room().Title, p.host.room().Title}
	want(t, "the games of a player, a co-host and the owner", titles, []string{"Night", "Night", "House Quiz"})
}
