package rules

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/games/hunt/content"
)

const (
	minute engine.Millis = 60_000
	// aMetre is in degrees of latitude.
	aMetre = 1 / 111_195.0
)

var host, room = engine.Viewer{Role: engine.Host}, engine.Viewer{Role: engine.Room}

// park has a station of each kind, a kilometre apart on the way north. Each secret is a word that nothing else has.
func park() *content.Hunt {
	h := content.New()
	h.Settings.Taunts, h.Settings.Cheers = []string{"Ha!", "Ho!"}, []string{"Grr."}
	h.Settings.Final = content.Final{Answers: []string{"Hut"}, Hint: "final-hint", Speech: "final-speech", Photo: "chest"}
	h.Pictures = []content.Picture{{Name: "chest", Media: "final-photo"}, {Name: "gate", Media: "way-1"}}
	for i, nav := range content.Navs {
		station := content.Station{
			Title: fmt.Sprint("title-", i), Nav: nav, NavText: fmt.Sprint("way-", i), Task: fmt.Sprint("task-", i),
			Code: fmt.Sprint("code-", i), Answers: []string{fmt.Sprint("answer-", i)}, Letter: "HUT"[i : i+1],
			Hints:   []string{fmt.Sprint("hint-", i, "-0"), fmt.Sprint("hint-", i, "-1"), fmt.Sprint("hint-", i, "-2")},
			Prepare: "for-the-organiser", Print: content.Printable{Secret: "for-the-organiser"},
		}
		station.SetPin(content.Position{Lat: 50 + float64(i)*1000*aMetre, Lng: 14.123})
		h.Stations = append(h.Stations, station)
	}
	h.Stations[1].NavPhoto, h.Stations[2].Morse = "gate", "SOS"
	h.Quiz = []content.Question{
		{Text: "A?", Options: []string{"yes", "no"}}, {Text: "B?", Options: []string{"yes", "no"}},
	}
	return h
}

// outing plays a hunt through the engine, as a room would.
type outing struct {
	*testing.T
	*engine.Game
	now   engine.Millis
	log   []engine.Record
	fixes map[Seat][]engine.Fix
}

func newOuting(t *testing.T, h *content.Hunt, names ...Seat) *outing {
	o := &outing{T: t, now: 1, fixes: map[Seat][]engine.Fix{}}
	var err error
	o.Game, err = engine.Start(Rules, []byte("seed"), o.encode(h), o.now)
	o.want("the start", err, nil)
	o.KeepTime(o.now, o.now)
	for _, name := range names {
		o.do(room, engine.Seated{Guest: engine.Guest{Seat: name, Name: string(name)}})
	}
	return o
}

func (o *outing) encode(value any) []byte {
	encoded, err := json.Marshal(value)
	if err != nil {
		o.Fatal(err)
	}
	return encoded
}

func (o *outing) want(what string, got, want any) {
	o.Helper()
	if fmt.Sprintf("%+v", got) != fmt.Sprintf("%+v", want) {
		o.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func (o *outing) live() engine.Live {
	return engine.Live{Fixes: o.fixes, MediaURL: func(id string) string { return "/media/" + id }}
}

func as(seat Seat) engine.Viewer { return engine.Viewer{Role: engine.Player, Seat: seat} }

func (o *outing) do(from engine.Viewer, commands ...any) *outing {
	o.Helper()
	for _, command := range commands {
		o.want(fmt.Sprintf("%T%+v", command, command), o.Do(o.now, engine.Input{From: from, Command: command}, o.live()), nil)
	}
	return o
}

func (o *outing) refuse(from engine.Viewer, command any, words string) *outing {
	o.Helper()
	err := o.Do(o.now, engine.Input{From: from, Command: command}, o.live())
	if !strings.Contains(fmt.Sprint(err), words) {
		o.Fatalf("%T%+v: got %v, want %q", command, command, err, words)
	}
	return o
}

func (o *outing) wait(time engine.Millis) *outing {
	o.now += time
	if due, ok := o.Due(); ok && due <= o.now {
		o.do(room, engine.Tick{})
	}
	return o
}

// restart has the server down for a time.
func (o *outing) restart(down engine.Millis) *outing {
	var saved []engine.Record
	o.want("the log", json.Unmarshal(o.encode(o.Unsaved()), &saved), nil)
	o.log, o.now = append(o.log, saved...), o.now+down
	var err error
	o.Game, err = engine.Load(Rules, []byte("seed"), o.log, o.now)
	o.want("the restart", err, nil)
	o.KeepTime(o.now, o.now)
	return o.wait(0)
}

// walk reports fixes at so many metres north of the first station.
func (o *outing) walk(seat Seat, accuracy float64, north ...float64) *outing {
	o.fixes[seat] = nil
	for _, metres := range north {
		o.fixes[seat] = append(o.fixes[seat], engine.Fix{Lat: 50 + metres*aMetre, Lng: 14.12301234, Accuracy: accuracy})
	}
	return o.do(room, engine.Located{Seat: seat})
}

func (o *outing) solve(seat Seat, stations ...int) *outing {
	o.Helper()
	for _, i := range stations {
		id := fmt.Sprint("s", i+1)
		o.do(as(seat), EnterCode{id, fmt.Sprint("CODE-", i)}, Answer{id, fmt.Sprint("Answer-", i)})
	}
	return o
}

func (o *outing) phone(seat Seat) PhoneView { return o.Views(o.live())(as(seat)).(PhoneView) }

func (o *outing) console(team Seat) ConsoleView {
	return o.Views(o.live())(engine.Viewer{Role: engine.Host, Seat: team}).(ConsoleView)
}

func (o *outing) wantLeft(seat Seat, left engine.Millis) *outing {
	o.Helper()
	view := o.phone(seat)
	o.want("the time left", view.Limit+view.Team.Clock.Extra-view.Team.Clock.in(Halted, o.now).Used, left)
	return o
}
