package hunt

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"parlor/backend/games"
	"parlor/backend/games/hunt/content"
	"parlor/backend/library"
)

var brief = games.Brief{Noun: "hunt", Guide: fmt.Sprintf(
	`A hunt is played outdoors on phones, against the clock and a villain who taunts the teams.
- The teams visit the stations in order. Each needs a pin (lat and lng), a task and its answers, and may have up to %d
  hints. Ask where the stations are, or leave the pins out for the organiser to set: never guess a position.
- A station is found by its "nav": "map" shows the pin, "text" gives the nav_text and the distance, and "photo" shows a
  picture with warmer and colder. Its "tool" is one on the phone: mirror, compass, morse, red_filter or alarm.
- Each station earns a "letter". Shuffled, the letters spell the password in settings.final.answers.
- Answers ignore case, diacritics and spaces. List each form that is right, such as "3" and "three".
- The quiz wins time back. Its "a" is the right option, counted from 0.
- Texts may use the tags %s. A title has up to %d characters, a hint %d and a task %d. A value out of bounds is clamped.
- Leave out the ids and codes of new stations. Keep those of the others: progress and printed cards depend on them.
- Pictures cannot be sent. A station may name one that the organiser has uploaded.
- The faces have these parts: %v.`,
	content.Bounds.Hints, strings.Join(content.Tags, ", "), content.Bounds.Name, content.Bounds.Line, content.Bounds.Text,
	strings.TrimPrefix(fmt.Sprint(content.FaceParts), "map"))}

// propose numbers new stations past all that there are or were, since an id brings a card's code and teams' progress.
func propose(present, next []byte) []byte {
	return amend(present, next, func(before, hunt *content.Hunt) {
		highest := 0
		for _, station := range slices.Concat(before.Stations, hunt.Stations) {
			number, _ := strconv.ParseInt(strings.TrimPrefix(station.ID, "s"), 10, 16) // Any other id is in nobody's way.
			highest = max(highest, int(number))
		}
		for i, station := range hunt.Stations {
			if strings.TrimSpace(station.ID) == "" {
				highest++
				hunt.Stations[i].ID = fmt.Sprint("s", highest)
			}
		}
	})
}

var toPointer = strings.NewReplacer(".", "/", "[", "/", "]", "")

func notes(findings []content.Finding) (noted []library.Note) {
	for _, f := range findings {
		noted = append(noted, library.Note{Path: "/" + toPointer.Replace(f.Path), Message: f.Message})
	}
	return noted
}
