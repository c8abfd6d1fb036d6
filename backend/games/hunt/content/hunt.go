// Package content is a hunt's definition: one JSON document, the bounds of its values, and its problems.
package content

import "slices"

// Hunt is stored as it is written in a file.
type Hunt struct {
	Name     string     `json:"name"`
	Language Language   `json:"language"`
	Settings Settings   `json:"settings"`
	Stations []Station  `json:"stations"`
	Quiz     []Question `json:"quiz"`
	// Pictures are the files that the rest may name. The villain's recorded laugh is among them.
	Pictures []Picture `json:"pictures,omitzero"`
}

// Language is that of the players' buttons and labels.
type Language string

// The languages.
const (
	English Language = "en"
	Czech   Language = "cs"
	German  Language = "de"
)

// Languages are all that there are. The first is the default.
var Languages = []Language{English, Czech, German}

// Question wins time back.
type Question struct {
	Text    string   `json:"q"`
	Options []string `json:"o"`
	// Answer counts the options from 0. It is [Unanswered] until one is marked.
	Answer int `json:"a" jsonschema:"required"`
}

// Unanswered is the answer of a question that has no right option yet.
const Unanswered = -1

// Picture gives a file of the library the name by which a definition knows it.
type Picture struct {
	Name  string `json:"name"`
	Media string `json:"media"`
	// Sound is set for a recording.
	Sound bool `json:"sound,omitzero"`
}

// New returns a hunt with every default, and no station.
func New() *Hunt {
	return &Hunt{Language: English, Settings: defaultSettings(), Stations: []Station{}, Quiz: []Question{}}
}

// Trail returns the stations that are played, in order.
func (h *Hunt) Trail() []Station {
	return slices.DeleteFunc(slices.Clone(h.Stations), func(s Station) bool { return s.Disabled })
}

// Media returns the library's id of the picture with that name, or nothing.
func (h *Hunt) Media(name string) string {
	if at := slices.IndexFunc(h.Pictures, func(p Picture) bool { return p.Name == name }); at >= 0 {
		return h.Pictures[at].Media
	}
	return ""
}

// Named lists the files that the definition calls for, each once, whether or not it has them.
func (h *Hunt) Named() (named []Picture) {
	want := func(name string, sound bool) {
		if name != "" && !slices.ContainsFunc(named, func(p Picture) bool { return p.Name == name }) {
			named = append(named, Picture{Name: name, Media: h.Media(name), Sound: sound})
		}
	}
	for _, picture := range h.Pictures {
		want(picture.Name, picture.Sound)
	}
	for _, station := range h.Stations {
		want(station.NavPhoto, false)
		want(station.Picture, false)
	}
	want(h.Settings.Face.Photo, false)
	want(h.Settings.Final.Photo, false)
	want(h.Settings.Final.Laugh, true)
	return named
}
