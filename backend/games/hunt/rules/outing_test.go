package rules

import (
	"fmt"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/games/hunt/content"
	"parlor/backend/simulation"
)

const (
	minute engine.Millis = 60_000
	// aMetre is in degrees of latitude.
	aMetre = 1 / 111_195.0
)

var host, room, as = simulation.Host, simulation.Room, simulation.Player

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

type outing struct{ *simulation.Table[*outing] }

func newOuting(t *testing.T, h *content.Hunt, names ...Seat) *outing {
	o := &outing{}
	o.Table = simulation.NewTable(t, o, Rules, "seed", h)
	return o.Join(names...)
}

// wantText compares values as they are printed.
func (o *outing) wantText(what string, got, want any) {
	o.Helper()
	o.Want(what, fmt.Sprintf("%+v", got), fmt.Sprintf("%+v", want))
}

// walk reports fixes at so many metres north of the first station.
func (o *outing) walk(seat Seat, accuracy float64, north ...float64) *outing {
	o.Live.Fixes[seat] = nil
	for _, metres := range north {
		o.Live.Fixes[seat] = append(o.Live.Fixes[seat],
			engine.Fix{Lat: 50 + metres*aMetre, Lng: 14.12301234, Accuracy: accuracy})
	}
	return o.As(room, engine.Located{Seat: seat})
}

func (o *outing) solve(seat Seat, stations ...int) *outing {
	o.Helper()
	for _, i := range stations {
		id := fmt.Sprint("s", i+1)
		o.As(as(seat), EnterCode{id, fmt.Sprint("CODE-", i)}, Answer{id, fmt.Sprint("Answer-", i)})
	}
	return o
}

func (o *outing) phone(seat Seat) PhoneView { return o.View(as(seat)).(PhoneView) }

func (o *outing) console(team Seat) ConsoleView {
	return o.View(engine.Viewer{Role: engine.Host, Seat: team}).(ConsoleView)
}

func (o *outing) wantLeft(seat Seat, left engine.Millis) *outing {
	o.Helper()
	view := o.phone(seat)
	o.Want("the time left", view.Limit+view.Team.Clock.Extra-view.Team.Clock.in(Halted, o.Now).Used, left)
	return o
}
