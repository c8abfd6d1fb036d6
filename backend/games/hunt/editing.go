package hunt

import (
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"slices"

	"parlor/backend/fault"
	"parlor/backend/games/hunt/content"
	"parlor/backend/games/hunt/formats"
	"parlor/backend/library"
)

const untitled = "Untitled hunt"

// Outline is a hunt on the library's page.
type Outline struct {
	Villain string         `json:"villain"`
	Face    content.Face   `json:"face"`
	Colors  content.Colors `json:"colors"`
	// Icons are those of the stations that are played.
	Icons    []string `json:"icons"`
	Metres   int      `json:"metres"`
	Minutes  int      `json:"minutes"`
	Problems int      `json:"problems"`
}

// Review is what the editor is told of a hunt.
type Review struct {
	Problems []content.Finding `json:"problems"`
	// Changed says where the stored hunt differs from the one that was sent.
	Changed []content.Finding `json:"changed,omitzero"`
	Advice  []content.Finding `json:"advice,omitzero"`
	Metres  int               `json:"metres"`
	Limits  content.Limits    `json:"limits"`
	// Codes are the stations' place codes, by their ids. A new one has CodeLength of the CodeLetters.
	Codes       map[string]string `json:"codes"`
	CodeLetters string            `json:"codeLetters"`
	CodeLength  int               `json:"codeLength"`
}

func outlineOf(hunt *content.Hunt) Outline {
	settings := hunt.Settings
	outline := Outline{
		Villain: settings.Villain, Face: settings.Face, Colors: settings.Colors, Icons: []string{},
		Metres: int(hunt.Length()), Minutes: settings.TimeLimit / 60, Problems: len(hunt.Problems()),
	}
	outline.Face.Photo = "" // Its address would not outlast this run.
	for _, station := range hunt.Trail() {
		outline.Icons = append(outline.Icons, station.Icon)
	}
	return outline
}

func outline(body []byte) (any, error) {
	hunt, err := decode(body)
	return outlineOf(hunt), err
}

func lines(body []byte) []string {
	hunt, _ := decode(body) // One that cannot be read has no words.
	lines := []string{hunt.Settings.Villain}
	for _, station := range hunt.Stations {
		lines = append(append(lines, station.Title, station.Task), station.Answers...)
	}
	return lines
}

func blank() (name string, body []byte) {
	hunt := content.New()
	hunt.Name, hunt.Settings.Face.Seed = untitled, int(rand.Int32())
	_, _ = hunt.Tidy()           // It has nothing to have too much of.
	body, _ = json.Marshal(hunt) // It is plain data.
	return untitled, body
}

func rename(body []byte, name string) ([]byte, error) {
	hunt, err := decode(body)
	if err != nil {
		return nil, err
	}
	hunt.Name = name
	return json.Marshal(hunt)
}

func inspect(body []byte, held func(mediaID string) bool) (library.Inspected, error) {
	if len(body) > formats.MaxDefinition {
		return library.Inspected{}, formats.ErrTooLarge
	}
	hunt, err := decode(body)
	if err != nil {
		return library.Inspected{}, fault.New(fault.Invalid, "That is not a hunt (%.200v).", err)
	}
	changed, err := hunt.Tidy()
	if err != nil {
		return library.Inspected{}, err
	}
	hunt.Name = cmp.Or(hunt.Name, untitled)
	inspected := library.Inspected{Name: hunt.Name}
	if inspected.Body, err = json.Marshal(hunt); err != nil {
		return library.Inspected{}, err
	}
	for _, picture := range hunt.Pictures {
		inspected.Pictures = append(inspected.Pictures, picture.Name)
	}
	hunt.Pictures = slices.DeleteFunc(hunt.Pictures, func(p content.Picture) bool { return !held(p.Media) })
	for _, picture := range hunt.Pictures {
		inspected.Media = append(inspected.Media, picture.Media)
	}
	review := Review{
		Problems: hunt.Problems(), Changed: changed, Metres: int(hunt.Length()), Limits: content.Bounds,
		Advice: hunt.Advice(), Codes: map[string]string{}, CodeLetters: content.CodeLetters, CodeLength: content.CodeLength,
	}
	for _, station := range hunt.Stations {
		review.Codes[station.ID] = station.Code
		inspected.Stations = append(inspected.Stations, station.ID)
	}
	inspected.Problems, inspected.Advice, inspected.Adjusted = notes(review.Problems), notes(review.Advice), notes(changed)
	inspected.Review = review
	return inspected, nil
}

// amend leaves a body that it cannot read, or that is too much, for inspect to refuse.
func amend(present, next []byte, change func(before, hunt *content.Hunt)) []byte {
	before, err := decode(present)
	hunt, unread := decode(next)
	if cmp.Or(err, unread) != nil || len(hunt.Stations) > content.Bounds.Stations {
		return next
	}
	change(before, hunt)
	amended, _ := json.Marshal(hunt) // It is plain data.
	return amended
}

// carry keeps the codes of cards that may have been printed.
func carry(present, next []byte) []byte {
	return amend(present, next, func(before, hunt *content.Hunt) {
		hunt.GiveIDs()
		hunt.GiveCodes(before, lot())
	})
}

// revert leaves the pictures as they are.
func revert(present, past []byte) []byte {
	return amend(present, past, func(before, hunt *content.Hunt) { hunt.Pictures = before.Pictures })
}
