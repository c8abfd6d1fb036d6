package formats

import (
	"cmp"
	"slices"
	"strings"

	"parlor/backend/games/blanks/content"
	"parlor/backend/library"
	"parlor/backend/library/unzip"
)

// Joins reports whether two files hold the questions and the answers of one deck.
func Joins(waiting, next library.Source) bool {
	if len(waiting.With) > 0 || unzip.Is(waiting.Data) || unzip.Is(next.Data) {
		return false
	}
	halves := []file{fileOf(waiting), fileOf(next)}
	if slices.ContainsFunc(halves, func(f file) bool { _, pile := f.half(); return pile == "" }) {
		return false
	}
	// One that is broken waits by itself, so that it can be mended and dropped again.
	first, errFirst := readFile(halves[0], "")
	second, errSecond := readFile(halves[1], "")
	return errFirst == nil && errSecond == nil && min(first.claim, second.claim) >= library.Possible &&
		first.completes(second)
}

func (d *draft) completes(other *draft) bool {
	if d.half == "" || other.half == "" || d.half == other.half || d.joined || other.joined {
		return false
	}
	stem, _ := d.file.half()
	otherStem, _ := other.file.half()
	alike, keyed := strings.EqualFold(stem, otherStem), d.Key != "" && other.Key != ""
	switch {
	case d.file.dir != "" && other.file.dir != "":
		return d.file.dir == other.file.dir && (alike || (keyed && d.Key == other.Key))
	case keyed: // A browser does not say which folders they are from.
		return d.Key == other.Key
	}
	return alike
}

func joinHalves(drafts []*draft) (whole []*draft) {
	for _, d := range drafts {
		at := slices.IndexFunc(whole, d.completes)
		if at < 0 {
			whole = append(whole, d)
			continue
		}
		whole[at].absorb(d)
	}
	return whole
}

func (d *draft) absorb(other *draft) {
	if other.half == content.Questions { // Its header is the one that counts, whichever came first.
		*d, *other = *other, *d
	}
	if d.Key != "" && other.Key != "" && d.Key != other.Key {
		d.warn(other.file.shown, "", "It names its deck “%.60s”, and the questions name theirs “%.60s”.", other.Key, d.Key)
	}
	d.Name, d.Key = cmp.Or(d.Name, other.Name), cmp.Or(d.Key, other.Key)
	d.Description, d.Theme = cmp.Or(d.Description, other.Description), cmp.Or(d.Theme, other.Theme)
	d.encoding, d.file.dir = cmp.Or(d.encoding, other.encoding), cmp.Or(d.file.dir, other.file.dir)
	for _, key := range other.Extends {
		if !slices.Contains(d.Extends, key) {
			d.Extends = append(d.Extends, key)
		}
	}
	d.Questions, d.Answers = append(d.Questions, other.Questions...), append(d.Answers, other.Answers...)
	d.warnings, d.joined = append(d.warnings, other.warnings...), true
}
