package server

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/room"
)

const (
	fixturesFolder = "../fixtures"
	houseQuizID    = "bundled-house-quiz.csv"
)

func TestTheNewestFormatHasAFixture(t *testing.T) {
	migrations, err := os.ReadDir("../../backend/store/migrations")
	must(t, err)
	number, _, _ := strings.Cut(migrations[len(migrations)-1].Name(), "_")
	if _, err := os.Stat(filepath.Join(fixturesFolder, "format-"+strings.TrimLeft(number, "0"))); err != nil {
		t.Fatalf("commit the migration, and run build/fixture: %v", err)
	}
}

// eachFixture runs today's server on a copy of each.
func eachFixture(t *testing.T, test func(t *testing.T, folder, site string, keys keyring)) {
	t.Parallel()
	folders, err := filepath.Glob(filepath.Join(fixturesFolder, "format-*"))
	must(t, err)
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			test(t, folder, serveCopy(t, folder).URL, readFixtureFile[keyring](t, folder, "tokens.json"))
		})
	}
}

func serveCopy(t *testing.T, fixture string) *process {
	data := t.TempDir()
	must(t, os.CopyFS(data, os.DirFS(filepath.Join(fixture, "data"))))
	return serve(t, loopback, data, "--ssh-addr", loopback)
}

func readFixtureFile[T any](t *testing.T, folder, name string) (value T) {
	data, err := os.ReadFile(filepath.Join(folder, name))
	must(t, err)
	must(t, json.Unmarshal(data, &value))
	return value
}

func TestEveryFixtureOpensWholeAndReplays(t *testing.T) {
	eachFixture(t, func(t *testing.T, folder, site string, keys keyring) {
		var today any
		must(t, json.Unmarshal(encode(t, takeSurvey(t, site, keys)), &today))
		for _, loss := range lostFacts("", readFixtureFile[any](t, folder, "facts.json"), today) {
			t.Error(loss)
		}
	})
}

// lostFacts compares JSON values. An object may have gained fields, and a null is what the older Parlor did not tell.
func lostFacts(path string, then, now any) (lost []string) {
	switch then := then.(type) {
	case nil:
		return nil
	case map[string]any:
		fields, _ := now.(map[string]any)
		for _, name := range slices.Sorted(maps.Keys(then)) {
			lost = append(lost, lostFacts(path+"/"+name, then[name], fields[name])...)
		}
		return lost
	case []any:
		if items, _ := now.([]any); len(items) == len(then) {
			for i := range then {
				lost = append(lost, lostFacts(fmt.Sprint(path, "/", i), then[i], items[i])...)
			}
			return lost
		}
	default:
		if then == now {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s was %v, and is %v", path, then, now)}
}

func TestEveryFixturesGamesArePlayedToTheEnd(t *testing.T) {
	eachFixture(t, func(t *testing.T, _, site string, keys keyring) {
		p := returningParty(t, site, keys)
		owner := p.host
		for _, open := range keys.Rooms {
			ask[any](owner, "POST /api/rooms/"+open.ID+"/resume", nil)
			p.host, p.phones = owner, nil
			if open.Cohost != "" {
				p.host = p.holder("the co-host", open.Cohost)
			}
			for _, token := range open.Phones {
				p.phones = append(p.phones, p.holder("a phone", token).connect(""))
			}
			p.tv.reconnect("")
			for _, d := range p.audience() {
				d.catchUp()
			}
			p.playOutAlone(open.ID)
			p.wantOneResult(owner)
		}
		want(t, "the unfinished games", ask[[]room.Summary](owner, "GET /api/rooms", nil), []room.Summary{})
	})
}

// playOutAlone has the host play every clue that is left, with no help from the phones.
func (p *party) playOutAlone(roomID string) {
	const movesAPage, mostMoves = 20, 500
	for move := range mostMoves {
		if move%movesAPage == 0 { // One page would have to slow down for the server's limit.
			p.host.reconnect(roomID).catchUp()
		}
		if p.resumed(); p.host.room().Stage == engine.Over {
			return
		}
		name, args := hostsWayOn(p.host.desk())
		if refusal := p.host.try(name, args); refusal != nil && !p.resumed() {
			p.t.Fatalf("in phase %s, %s: %v", p.phase(), name, refusal)
		}
	}
	p.t.Fatalf("the game is stuck in phase %s", p.phase())
}

func hostsWayOn(desk rules.HostView) (name string, args any) {
	for _, c := range desk.Contestants {
		if c.GiveFloor && desk.TV.Phase == rules.Racing {
			return "giveFloor", rules.GiveFloor{Seat: c.Seat}
		}
	}
	for _, column := range desk.TV.Grid {
		for _, tile := range column.Tiles {
			if desk.Can.Pick && !tile.Played {
				return "pick", rules.Pick{Slot: tile.Slot}
			}
		}
	}
	switch {
	case desk.Can.Rule != nil:
		return "rule", rules.Rule{Right: true}
	case desk.Can.Next == nil:
		return "reveal", nil
	}
	return "next", nil
}

// wantOneResult holds the TV, the phones and the saved recap to the host's scores.
func (p *party) wantOneResult(owner *device) {
	p.catchUp()
	var standings []rules.Standing
	for _, c := range p.host.desk().Contestants {
		standings = append(standings, c.Standing)
	}
	want(p.t, "whether anyone has won anything", standings[0].Score > 0, true)
	want(p.t, "the TV's leaders", gameOf[rules.TVView](p.tv).Leaders, standings)
	for _, phone := range p.phones {
		if view := phone.phone(); !phone.room().Waiting && view.Team == nil { // The others are still to be let in.
			want(p.t, "whether a phone has its result", slices.Contains(standings, view.Me), true)
		}
	}
	if desk := p.host.room().Desk; !desk.Rehearsal {
		saved := ask[struct {
			Recap struct{ Tallies []rules.Standing }
		}](owner, "GET /api/history/"+desk.Game, nil)
		want(p.t, "the recap", saved.Recap.Tallies, standings)
	}
}
