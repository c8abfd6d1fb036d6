package server

import (
	"fmt"

	"parlor/backend/access"
	"parlor/backend/games/hunt/rules"
	"parlor/backend/library"
	"parlor/backend/room"
	"parlor/backend/web"
)

// huntKeys has no player's token, since those expire: the player signs in again.
type huntKeys struct{ ID, Editor, Player, Code string }

// leaveAHuntUnderway pauses its clock, which would otherwise run on for years.
func (h *household) leaveAHuntUnderway() {
	o := h.openOuting(ask[web.Ref](h.host, "POST /api/library", web.Creating{CopyOf: sampleHuntID}).ID)
	editor := o.invite(web.Inviting{Name: "Gran", Rank: access.Editor})
	hunt, revision := o.definition()
	hunt.Language = "cs"
	ask[any](editor, "PUT /api/library/"+o.id, library.Edit{Revision: revision, Body: encode(h.t, hunt)})
	ask[any](h.host, "PUT /api/tiles", web.Tiles{URL: "https://tiles.test/{z}/{x}/{y}.png", Credit: "Nobody"})

	o.steer("room.enrol", room.Enrol{Names: []string{"Žofie", "Absent"}})
	o.steer("room.admission", room.Admission{On: true, Limit: 5, Code: "tick"})
	o.steer("addTeam", rules.AddTeam{Name: "Owls"})
	phone := o.signIn("Žofie", "tick")
	phone.play("start", nil)
	phone.standAt(*hunt.Stations[0].Lat, *hunt.Stations[0].Lng)
	phone.play("answer", rules.Answer{Station: "s1", Text: "cuckoo"})
	phone.play("enterCode", rules.EnterCode{Station: "s2", Code: hunt.Stations[1].Code})
	phone.play("takeHint", rules.TakeHint{Station: "s2", Number: 1})
	phone.play("say", rules.Say{Text: "Kde je klíč?"})
	o.steer("steerClock", rules.SteerClock{Team: "t1", What: rules.Paused})
	h.keys.Hunts = []huntKeys{{o.id, editor.token, "Žofie", "tick"}}
}

func (s survey) askHunt(keys huntKeys) {
	o, editor := outing{s.party, keys.ID}, s.holder("an editor", keys.Editor)
	s.facts["the tiles"] = ask[any](editor, "GET /api/tiles", nil)
	s.facts["the editor of "+keys.ID] = ask[any](editor, "GET /api/me", nil)
	s.facts["the authors of "+keys.ID] = ask[[]struct{ By any }](editor, "GET /api/library/"+keys.ID+"/versions", nil)
	s.facts["the link of "+keys.ID] = o.secret()
	s.facts["the console of "+keys.ID] = ask[struct {
		Post struct {
			Admission any
			Roster    []struct{ Seat, Name, SignedIn any }
		}
		Game struct {
			TV                          struct{ Teams any }
			Stations, Jokers, Chat, Log any
		}
	}](editor, "POST /api/hunts/"+keys.ID+"/visit", room.Visit{})
	view := o.signIn(keys.Player, keys.Code).play("answer", rules.Answer{Station: "s2", Text: "midnight"})
	s.facts["playing on in "+keys.ID] = fmt.Sprint(view.Station.ID, view.Letters, view.Team.Hints)
}
