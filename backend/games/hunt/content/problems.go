package content

import (
	"fmt"
	"slices"
)

// Finding is something to be said of one value.
type Finding struct {
	// Path leads to it in the JSON, as in "stations[0].answers".
	Path    string `json:"path"`
	Message string `json:"message"`
}

func (f Finding) String() string { return f.Path + ": " + f.Message }

type review struct {
	hunt     *Hunt
	problems []Finding
}

func (r *review) want(fine bool, path, format string, args ...any) {
	if !fine {
		r.problems = append(r.problems, Finding{Path: path, Message: fmt.Sprintf(format, args...)})
	}
}

func (r *review) wantPicture(name, path, whose string) {
	r.want(name == "" || r.hunt.Media(name) != "", path, "%s names “%s”, which has not been uploaded.", whose, name)
}

// Problems lists what keeps a tidy hunt from being started. A disabled station has none.
func (h *Hunt) Problems() []Finding {
	r := &review{hunt: h, problems: []Finding{}}
	r.wantPicture(h.Settings.Face.Photo, "settings.face.photo", "The villain's face")
	r.want(len(h.Trail()) > 0, "stations", "There is no station to play.")
	for i, station := range h.Stations {
		if !station.Disabled {
			r.station(i, &station)
		}
	}
	final := h.Settings.Final
	r.want(answerable(final.Answers), "settings.final.answers", "The final has no password.")
	r.wantPicture(final.Photo, "settings.final.photo", "The final")
	r.wantPicture(final.Laugh, "settings.final.laugh", "The laugh")
	for i, question := range h.Quiz {
		at, name := fmt.Sprintf("quiz[%d].", i), fmt.Sprint("Question ", i+1)
		r.want(question.Text != "", at+"q", "%s asks nothing.", name)
		r.want(len(question.Options) >= 2, at+"o", "%s needs at least two options.", name)
		r.want(!slices.Contains(question.Options, ""), at+"o", "%s has an empty option.", name)
		r.want(question.Answer != Unanswered, at+"a", "%s has no option marked as right.", name)
	}
	return r.problems
}

// Whole reports whether the station at an index has no problem.
func (h *Hunt) Whole(at int) bool {
	r := &review{hunt: h}
	r.station(at, &h.Stations[at])
	return len(r.problems) == 0
}

// Advice lists what looks like a mistake, and may be none.
func (h *Hunt) Advice() []Finding {
	sorted := func(text string) string { return string(slices.Sorted(slices.Values([]rune(Key(text))))) }
	letters, r := "", &review{hunt: h}
	for _, station := range h.Trail() {
		letters += station.Letter
	}
	answers := h.Settings.Final.Answers
	spelt := slices.ContainsFunc(answers, func(answer string) bool { return sorted(answer) == sorted(letters) })
	r.want(spelt || letters == "" || len(answers) == 0, "settings.final.answers",
		"The stations' letters (%s) do not make the password.", letters)
	return r.problems
}

func (r *review) station(i int, s *Station) {
	at, name := fmt.Sprintf("stations[%d].", i), fmt.Sprint("Station ", i+1)
	if s.Title != "" {
		name += " (" + s.Title + ")"
	}
	_, pinned := s.Pin()
	r.want(pinned, at+"lat", "%s has no pin.", name)
	r.want(s.Nav != ByText || s.NavText != "", at+"nav_text", "%s is found by words, and has none.", name)
	r.want(s.Nav != ByPhoto || s.NavPhoto != "", at+"nav_photo", "%s is found by a photo, and has none.", name)
	r.wantPicture(s.NavPhoto, at+"nav_photo", name)
	twin := slices.IndexFunc(r.hunt.Stations[:i], func(o Station) bool { return !o.Disabled && o.Opens(s.Code) })
	r.want(twin < 0, at+"code", "%s has the same place code as station %d.", name, twin+1)
	r.want(s.Task != "" || s.Picture != "", at+"task", "%s has no task.", name)
	r.wantPicture(s.Picture, at+"picture", name)
	r.want((s.Tool != Morse && s.Morse == "") || Signal(s.Morse) != "", at+"morse",
		"%s needs a word of Latin letters or digits for the Morse receiver.", name)
	r.want(answerable(s.Answers), at+"answers", "%s has no answer.", name)
}

func answerable(answers []string) bool {
	return slices.ContainsFunc(answers, func(answer string) bool { return Key(answer) != "" })
}
