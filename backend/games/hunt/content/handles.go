package content

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// GiveIDs gives an id to each station that has none of its own, as [Hunt.Tidy] does.
func (h *Hunt) GiveIDs() { h.giveIDs(clamp{notes: new([]Finding)}) }

// giveIDs leaves the first of two stations the id that they share.
func (h *Hunt) giveIDs(c clamp) {
	for i, station := range h.Stations {
		if station.ID != "" && h.index(station.ID) == i {
			continue
		}
		number := i + 1
		for h.index(fmt.Sprint("s", number)) >= 0 {
			number++
		}
		if h.Stations[i].ID = fmt.Sprint("s", number); station.ID != "" {
			c.note(fmt.Sprintf("stations[%d].id", i), "Another station is %q, so this one became s%d.", station.ID, number)
		}
	}
}

func (h *Hunt) index(id string) int {
	return slices.IndexFunc(h.Stations, func(s Station) bool { return s.ID == id })
}

// A place code is drawn from letters that spell no word, and of which none looks like a digit or like another.
const (
	CodeLetters = "CDFHJKMNPRTWX"
	CodeLength  = 4
)

// GiveCodes gives a place code to each station that has none: the one that it had before, since its card may have been
// printed, or else one by lot. There may be no before.
func (h *Hunt) GiveCodes(before *Hunt, lot *rand.Rand) {
	for i, station := range h.Stations {
		if station.Code != "" {
			continue
		}
		code := make([]byte, 0, CodeLength)
		if before != nil && before.index(station.ID) >= 0 {
			code = []byte(before.Stations[before.index(station.ID)].Code)
		}
		for len(code) == 0 || slices.ContainsFunc(h.Stations, func(s Station) bool { return s.Opens(string(code)) }) {
			for code = code[:0]; len(code) < CodeLength; {
				code = append(code, CodeLetters[lot.IntN(len(CodeLetters))])
			}
		}
		h.Stations[i].Code = string(code)
	}
}

// Opens reports whether what was typed is the station's place code.
func (s *Station) Opens(typed string) bool { return Accepts([]string{s.Code}, typed) }
