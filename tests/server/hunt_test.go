package server

import (
	"bytes"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/backend/access"
	"parlor/backend/fault"
	"parlor/backend/games/hunt/content"
	"parlor/backend/games/hunt/rules"
	"parlor/backend/library"
	"parlor/backend/room"
	"parlor/backend/web"
)

func newOuting(t *testing.T) outing {
	t.Parallel()
	return newParty(t, boardFile(t, lastClue), nil).openOuting(sampleHuntID)
}

// wasTold wants the text to be a whole string, since "16" is in many a number.
func (d *device) wasTold(text string) bool { return d.wasSent(string(encode(d.t, text))) }

func TestNoPhoneOrTVIsSentAStationEarly(t *testing.T) {
	o := newOuting(t)
	hunt, _ := o.definition()
	ask[any](o.host, "POST /api/hunts/"+o.id+"/tv", nil)
	firstView[room.View](o.tv, "")
	ada := o.signIn("Ada", "")
	ask[any](ada, "POST /api/hunt/door", web.Key{Secret: o.secret()})
	ada.visit(room.Visit{})
	unsent := func(texts ...string) {
		t.Helper()
		for _, text := range texts {
			want(t, "whether the phone has "+text, ada.wasTold(text), false)
		}
	}

	unsent(hunt.Stations[0].Title)
	ada.play("start", nil)
	for i, station := range hunt.Stations {
		for _, later := range hunt.Stations[i+1:] {
			unsent(later.Title, later.NavText)
		}
		ada.standAt(*station.Lat+0.002, *station.Lng)
		unsent(station.Task)
		want(t, "the task", ada.standAt(*station.Lat, *station.Lng).Station.Task.Text, station.Task)
		want(t, "whether the phone has the task", ada.wasTold(station.Task), true)
		pinned := ada.wasSent(fmt.Sprint(*station.Lat))
		want(t, "whether it has the pin of "+station.ID, pinned, station.Nav == content.ByMap)
		unsent(slices.Concat(station.Answers, station.Hints, []string{station.Code, station.Prepare, station.Success})...)
		ada.play("answer", rules.Answer{Station: station.ID, Text: station.Answers[0]})
	}
	unsent("castle", hunt.Settings.Final.Speech)
	want(t, "the speech", ada.play("password", rules.Password{Text: "CASTLE"}).Finale.Speech, hunt.Settings.Final.Speech)

	o.tv.catchUp()
	want(t, "whether the TV has the hunt", o.tv.wasTold(hunt.Name), true)
	for _, station := range hunt.Stations {
		want(t, "whether the TV has "+station.ID, o.tv.wasTold(station.Title) || o.tv.wasTold(station.Code), false)
	}
}

func TestAHuntsLinkLetsInWhomItShould(t *testing.T) {
	o := newOuting(t)
	try := func(secret, name, code string) int {
		return o.device(name).request("POST /api/hunt/join", room.SignIn{Secret: secret, Name: name, Code: code}).status
	}
	secret, ada := o.secret(), o.signIn("Ada", "")
	visit := func() int { return ada.request("POST /api/hunt/visit", room.Visit{}).status }
	o.steer("room.admission", room.Admission{On: true, Open: true, Limit: 2, Code: "Tick"})
	got := []int{try(secret, "Bo", ""), try(secret, "Bo", " TICK"), try(secret, "Cy", "tick"), try(secret, "ADA", "tick")}
	want(t, "no code, the code, one too many, and a second phone", got, []int{404, 200, 413, 200})

	o.steer("room.admission", room.Admission{On: true, Limit: 2})
	o.steer("room.enrol", room.Enrol{Names: []string{"Di"}})
	want(t, "off and on the roster", []int{try(secret, "Cy", ""), try(secret, "di", "")}, []int{400, 200})
	want(t, "the link at a room's door", ada.request("POST /api/door", web.Key{Secret: secret}).status, 404)

	for _, closed := range []room.Admission{{Limit: 2}, {On: true, Limit: 2, Until: time.Now().UnixMilli() - 1}} {
		o.steer("room.admission", closed)
		got = []int{try(secret, "Di", ""), visit()}
		want(t, "a link that is off, or has ended", got, []int{403, 403})
	}

	o.steer("room.admission", room.Admission{On: true, Limit: 2})
	o.steer("room.renew", nil)
	got = []int{try(secret, "Ada", ""), visit(), try(o.secret(), "Ada", "")}
	want(t, "the old link, the old token, and the new link", got, []int{401, 401, 200})
}

func TestAnInvitationIsToOneHuntAndNoMore(t *testing.T) {
	o := newOuting(t)
	other := ask[web.Ref](o.host, "POST /api/library", web.Creating{CopyOf: o.id}).ID
	watching := []string{"GET /api/me", "POST /api/hunts/{id}/visit", "POST /api/library/{id}/print"}
	editing := append([]string{
		"GET /api/library/{id}", "PUT /api/library/{id}", "GET /api/library/{id}/versions",
		"POST /api/library/{id}/versions/{revision}", "GET /api/library/{id}/exports",
		"GET /api/library/{id}/exports/{format}", "POST /api/hunts/{id}/pictures", "POST /api/hunts/{id}/blend",
		"POST /api/hunts/{id}/trial", "POST /api/hunts/{id}/trial/visit",
	}, watching...)
	for rank, allowed := range map[access.Rank][]string{access.Watcher: watching, access.Editor: editing} {
		guest := o.invite(web.Inviting{Name: "Gran", Rank: rank})
		for pattern, route := range routes {
			for _, id := range []string{o.id, other} {
				may := slices.Contains(allowed, pattern) && (id == o.id || !strings.Contains(pattern, "{id}"))
				refused := guest.request(routeTo(pattern, id), nil).status == http.StatusForbidden
				want(t, fmt.Sprint(pattern, " of ", id, " refused to the ", rank), refused, !may && route.from != stranger)
			}
		}
		want(t, "the farewell", guest.connect(o.room).reply().Bye, room.ByeUnknown)
		receipts := o.visitAs(guest, order(t, "wipe", nil), order(t, "room.renew", nil)).Receipts
		want(t, "whether the wipe was refused", receipts[0].Error != nil, rank == access.Watcher)
		want(t, "the refusal of a new link", receipts[1].Error.Code, fault.Forbidden)
	}
	owning := web.Inviting{Name: "Eve", Rank: access.Owner}
	want(t, "an invitation to own", o.host.request("POST /api/hunts/"+o.id+"/invitations", owning).status, 400)
	copied := outing{o.party, other}.visitAs(o.host).Post
	want(t, "whether a copy is off, with a new link", copied.Closed && !strings.HasSuffix(copied.Link, o.secret()), true)
}

func TestAnEditDuringPlayKeepsTheProgressByStation(t *testing.T) {
	o := newOuting(t)
	ada := o.signIn("Ada", "")
	ada.play("start", nil)
	o.steer("markStation", rules.MarkStation{Team: "t1", Station: "s1", What: rules.Solved})
	hunt, revision := o.definition()
	code := hunt.Stations[1].Code
	hunt.Stations[0], hunt.Stations[1] = hunt.Stations[1], hunt.Stations[0]
	hunt.Stations[0].Code = "" // Its card is printed, so the code stays.
	hunt.Stations = slices.Insert(hunt.Stations, 0, content.Station{ID: "new"})
	hunt.Stations[3].Answers = nil // One that has been whole stays, while its answer is typed anew.
	edit := library.Edit{Revision: revision, Body: encode(t, hunt)}
	ask[any](o.host, "PUT /api/library/"+o.id, edit)

	ada.play("enterCode", rules.EnterCode{Station: "s2", Code: code})
	view := ada.play("answer", rules.Answer{Station: "s2", Text: "midnight"})
	want(t, "the stations, without the one that is being written", view.Stations, 6)
	want(t, "the next station, and those solved", fmt.Sprint(view.Station.ID, " ", view.Team.Solved), "s3 2")
}

func TestAnOrderSentAgainAfterACrashActsOnce(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	first := serve(t, loopback, data)
	o := openLobby(t, first.HostURL, boardFile(t, lastClue)).openOuting(sampleHuntID)
	ada := o.signIn("Ada", "")
	visit := room.Visit{Orders: []room.Order{order(t, "start", nil), order(t, "say", rules.Say{Text: "Hello"})}}
	before := ada.visit(visit).Game
	first.kill()

	ada.site = serve(t, loopback, data).URL
	after := ada.visit(visit).Game
	want(t, "the chat", after.Chat, before.Chat)
	want(t, "the clock, which has run on", after.Team.Clock, before.Team.Clock)
	want(t, "the lines", len(after.Chat), 1)
}

func TestNoPositionIsStoredAndADeletedHuntLeavesNothing(t *testing.T) {
	o := newOuting(t)
	data := ask[web.Settings](o.host, "GET /api/settings", nil).Folder
	stored := func(text string) (found bool) {
		must(t, filepath.WalkDir(data, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && entry.Name() == "backups" {
				return fs.SkipDir
			}
			held, _ := os.ReadFile(path) // A folder holds no text, and a journal may just have gone.
			found = found || bytes.Contains(held, []byte(text))
			return nil
		}))
		return found
	}
	hunt, _ := o.definition()
	ada, gran := o.signIn("Adalberta", ""), o.invite(web.Inviting{Name: "Grandmamma", Rank: access.Watcher})
	ada.play("start", nil)
	ada.play("say", rules.Say{Text: "We are by the pond"})
	want(t, "the arrival", ada.standAt(51.5096123, -0.1662456).Team.Arrived, true)
	want(t, "whether a position is stored", stored("5096123") || stored("1662456"), false)
	ask[any](o.host, "POST /api/hunts/"+o.id+"/trial", nil)
	picture := ask[library.Opened](o.host, "GET /api/library/"+o.id, nil).Media[hunt.Pictures[0].Media]

	traces := []string{"Adalberta", "Grandmamma", "by the pond", "Baron Tock", hunt.Pictures[0].Media}
	for _, trace := range traces {
		want(t, "whether it has "+trace, stored(trace), true)
	}
	ask[any](o.host, "DELETE /api/library/"+o.id, nil)
	for _, trace := range traces {
		want(t, "whether it still has "+trace, stored(trace), false)
	}
	got := []int{
		ada.request("POST /api/hunt/visit", room.Visit{}).status, gran.request("GET /api/me", nil).status,
		ada.request("GET "+picture, nil).status, len(ask[[]library.Entry](o.host, "GET /api/bin", nil)),
	}
	want(t, "a player, a watcher, a picture and the bin", got, []int{401, 401, 404, 0})
}

func TestAHuntIsExportedAndImportedWithItsPictures(t *testing.T) {
	o := newOuting(t)
	archive := o.host.request("GET /api/library/"+o.id+"/exports/zip", nil).body
	offer := ask[[]library.Offer](o.host, "POST /api/imports?name=hunt.zip", archive)[0]
	want(t, "the kind and the problem", offer.Kind+offer.Problem, "hunt")
	ask[any](o.host, "POST /api/imports/"+offer.ID, web.Naming{Name: "Again"})
	before, _ := o.definition()
	after, _ := outing{o.party, offer.ID}.definition()
	after.Name = before.Name
	want(t, "the hunt", string(encode(t, after)), string(encode(t, before)))
	want(t, "its pictures and problems", fmt.Sprint(len(after.Pictures), after.Problems()), "3 []")
}
