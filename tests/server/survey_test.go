package server

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"parlor/backend/games/heist/protocol"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/library"
	"parlor/backend/room"
	"parlor/backend/web"
)

// keyring has the tokens that a fixture's devices were given. It is stored, so a field never changes.
type keyring struct {
	Owner, TV string
	// Rooms are those that are open, the rehearsal first.
	Rooms []roomKeys
	// Tickets are for seats that were taken over SSH.
	Tickets []string
	Hunts   []huntKeys
	API     []apiKeys
}

type roomKeys struct {
	ID, Cohost string
	Phones     []string
}

// These are the parts of answers and views that a later Parlor must give again. Wording is left out, as are times
// that depend on when the folder is opened.
type (
	entryFacts    struct{ ID, Kind, Name, EditedAt, BinnedAt any }
	gameFacts     struct{ ID, Kind, Title, Stage, PlayedAt, Guests any }
	standingFacts struct{ Seat, Name, Score, Place any }
	deviceFacts   struct{ ID, Rank, Label, Address, PairedAt any }
	recapFacts    struct {
		Recap struct{ Currency, Tallies, Deeds any }
	}
	screenFacts struct{ Code, Title, Stage, Count, Locked, Volume, Me, Waiting any }
	hostFacts   struct {
		screenFacts
		Desk struct {
			Approve, Rehearsal any
			Seats              []struct{ Seat, Name, Portrait, Key, Waiting any }
		}
		Game struct {
			TV                                               struct{ Phase any }
			Settings, CluesLeft, WagerClues, Ledger, Members any
			Contestants                                      []standingFacts
		}
	}
	phoneFacts struct {
		screenFacts
		Game struct {
			Me      standingFacts
			Wagered any
			Writing struct{ Text any }
			Drawer  struct {
				Hand, Calls any
				Sheet       []struct{ Slot any }
			}
		}
	}
)

// survey is all that a data folder shows to those who have its tokens. The Parlor that made the folder and today's
// are asked the same questions. Their names are stored: add to them, but change none.
type survey struct {
	*party
	facts map[string]any
}

// takeSurvey changes the folder, since a version or a board in the bin can only be read by restoring it.
func takeSurvey(t *testing.T, site string, keys keyring) map[string]any {
	s := survey{returningParty(t, site, keys), map[string]any{}}
	for _, made := range keys.API { // It goes first, since looking at a room may count as playing in it.
		s.askAPI(made)
	}
	s.facts["the network"] = ask[struct{ Choice any }](s.host, "GET /api/network", nil)
	s.facts["the paired devices"] = ask[[]deviceFacts](s.host, "GET /api/devices", nil)
	s.facts["the unfinished games"] = ask[[]gameFacts](s.host, "GET /api/rooms", nil)
	s.facts["the history"] = ask[[]gameFacts](s.host, "GET /api/history", nil)
	s.facts["the TV"] = firstView[screenFacts](s.tv, "")
	for _, open := range keys.Rooms {
		s.askRoom(open)
	}
	for _, past := range ask[[]room.Past](s.host, "GET /api/history", nil) {
		if past.Kind != "quiz" {
			s.facts["the recap of "+past.ID] = ask[struct{ Recap any }](s.host, "GET /api/history/"+past.ID, nil)
			continue
		}
		s.facts["the recap of "+past.ID] = ask[recapFacts](s.host, "GET /api/history/"+past.ID, nil)
		s.facts["the replay of "+past.ID] = s.watchReplay(past.ID)
	}
	for _, hunt := range keys.Hunts {
		s.askHunt(hunt)
	}
	s.askLibrary()
	s.askOverSSH(keys.Tickets)
	return s.facts
}

// returningParty is a fixture's owner and TV, before they connect.
func returningParty(t *testing.T, site string, keys keyring) *party {
	p := &party{t: t, site: site}
	p.host, p.tv = p.holder("the owner", keys.Owner), p.holder("the TV", keys.TV)
	return p
}

func (p *party) holder(name, token string) *device {
	d := p.device(name)
	d.token = token
	return d
}

// reconnect hangs up first, if there is a socket.
func (d *device) reconnect(roomID string) *device {
	if d.socket != nil {
		_ = d.conn.Close() // The server may have done so.
	}
	return d.connect(roomID)
}

func firstView[T any](d *device, roomID string) T {
	var down struct{ View T }
	for d.reconnect(roomID); d.view.Load() == nil; {
		d.catchUp()
	}
	d.decodeView(&down)
	return down.View
}

func (s survey) askRoom(keys roomKeys) {
	s.facts["the owner in "+keys.ID] = firstView[hostFacts](s.host, keys.ID)
	if keys.Cohost != "" {
		s.facts["the co-host in "+keys.ID] = firstView[hostFacts](s.holder("a co-host", keys.Cohost), "")
	}
	for i, token := range keys.Phones {
		name := fmt.Sprintf("phone %d in %s", i, keys.ID)
		s.facts[name] = firstView[phoneFacts](s.holder(name, token), "")
	}
}

// watchReplay returns the phase and the scores at every step.
func (s survey) watchReplay(game string) (steps []string) {
	const stepsAPage = 40 // Any more, and it would have to slow down for the server's limit.
	replay := ask[web.Ref](s.host, "POST /api/history/"+game+"/replay", nil).ID
	want(s.t, "the refusal to pause", s.host.reconnect(replay).try("pause", nil), nil)
	for step := range s.host.room().Replay.Last + 1 {
		if step%stepsAPage == stepsAPage-1 {
			s.host.reconnect(replay)
		}
		want(s.t, "the refusal to seek", s.host.try("replay.seek", map[string]int{"step": step}), nil)
		tv := gameOf[rules.TVView](s.host)
		line := []string{string(tv.Phase)}
		for _, seat := range tv.Seats {
			line = append(line, fmt.Sprint(seat.Score))
		}
		steps = append(steps, strings.Join(line, " "))
	}
	ask[any](s.host, "DELETE /api/replay", nil)
	return steps
}

func (s survey) askOverSSH(tickets []string) {
	terminals := ask[web.Terminals](s.host, "GET /api/terminals", nil)
	s.facts["the host key"], s.facts["the limit on guests' games"] = terminals.Fingerprint, terminals.MaxGames
	for _, ticket := range tickets {
		p := connectProgram(s.t, terminals.Address)
		s.facts["the leaderboard"] = p.send(`{"action": "leaderboard"}`).want(protocol.Leaderboard)
		owed := p.send(`{"action": "rejoin", "ticket": %q}`, ticket).skipTo(protocol.Resolve)
		shown := p.send(`{"action": "show_card", "card": %q}`, owed.Matching[0]).want(protocol.CardShown)
		s.facts["the seat of "+ticket] = []protocol.Message{p.joined, p.start, owed, shown}
	}
}

func (s survey) askLibrary() {
	s.facts["the erased House Quiz"] = s.host.request("GET /api/library/"+houseQuizID, nil).status
	s.facts["a search"] = ask[[]struct{ ID any }](s.host, "GET /api/library?q=variete+zambezi", nil)
	for _, list := range []string{"library", "bin"} {
		for _, entry := range ask[[]entryFacts](s.host, "GET /api/"+list, nil) {
			id := fmt.Sprint(entry.ID)
			if strings.HasPrefix(id, "bundled-") { // Today's Parlor has just added it.
				continue
			}
			s.facts[id+" in the "+list] = entry
			if list == "bin" {
				ask[any](s.host, "POST /api/bin/"+id, nil)
			}
			s.askBoard(id)
		}
	}
}

func (s survey) askBoard(id string) {
	board := "/api/library/" + id
	s.noteBoard(id, ask[library.Opened](s.host, "GET "+board, nil))
	versions := ask[[]struct{ Revision, SavedAt int64 }](s.host, "GET "+board+"/versions", nil)
	s.facts["the versions of "+id] = versions
	for _, past := range versions[1:] {
		restored := ask[library.Opened](s.host, fmt.Sprintf("POST %s/versions/%d", board, past.Revision), nil)
		s.noteBoard(fmt.Sprintf("%s at revision %d", id, past.Revision), restored)
	}
}

func (s survey) noteBoard(name string, opened library.Opened) {
	s.facts["the board "+name] = opened.Body
	for id, url := range opened.Media {
		file := s.host.request("GET "+url, nil)
		s.facts["the file "+id] = fmt.Sprintf("%s %x", file.header.Get("Content-Type"), sha256.Sum256(file.body))
	}
}
