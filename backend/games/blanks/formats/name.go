package formats

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"path"
	"regexp"
	"strings"
	"unicode"

	"parlor/backend/games/blanks/content"
	"parlor/backend/library/sheet"
)

// The folders in which a data folder keeps its decks, one to a folder.
const (
	variantsFolder   = "variants"
	extensionsFolder = "extensions"
)

const (
	maxName = 1000
	maxKey  = 60
)

var (
	deckExtension = regexp.MustCompile(`(?i)(\.(deck|json5?|csv|tsv|txt|xlsx|zip))+$`)
	// halfName matches the end of "base-questions", or of "answers (1)" as a browser names a second download.
	halfName = regexp.MustCompile(
		`(?i)(^|[-_. ]+)(questions|answers|calls|responses|black|white)([-_ ]?cards)?( ?\(\d+\))?$`)
)

// A file is one of those that a source holds.
type file struct {
	// dir is as much of its folder as is known, with slashes. shown is what a message calls the file.
	dir, name, shown string
	data             []byte
}

func stemOf(name string) string { return deckExtension.ReplaceAllString(sheet.Tidy(name), "") }

// half splits a name such as base-questions.json. The pile is empty if the name says none.
func (f file) half() (deck string, pile content.Pile) {
	stem := stemOf(f.name)
	if match := halfName.FindStringSubmatch(stem); match != nil {
		return strings.TrimSuffix(stem, match[0]), pileNamed(match[2])
	}
	return stem, ""
}

// folders names the file's folder, and the one above that.
func (f file) folders() (own, above string) {
	rest, own := path.Split(f.dir)
	return own, path.Base(rest)
}

// name completes the name and the key from the file's own name, or else from its folder's.
func (d *draft) name() {
	stem := stemOf(d.file.name)
	if d.half != "" {
		stem, _ = d.file.half()
	}
	folder, above := d.file.folders()
	switch {
	case d.own && d.half != "" && strings.EqualFold(stem, content.Base):
		d.Key = content.Base
	case stem == "" && strings.EqualFold(above, variantsFolder):
		d.Key = cmp.Or(d.Key, folder)
	}
	name := cmp.Or(oneLine(sheet.Tidy(d.Name)), sheet.Title(cmp.Or(d.Key, stem, sheet.Tidy(folder))), "Untitled deck")
	d.Name = shorten(name, maxName)
}

// Named returns a deck under the name that it is stored by, and with a key.
func Named(deck content.Deck, name string) content.Deck {
	deck.Name, deck.Key = name, cmp.Or(deck.Key, keyOf(name))
	return deck
}

// keyOf never makes the key of the base, which would bring that deck's extensions with it.
func keyOf(name string) string {
	key := slug(name)
	if key == content.Base {
		return key + "-deck"
	}
	return key
}

// slug is safe as the name of a folder.
func slug(name string) string {
	apart := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) }
	if words := strings.FieldsFunc(strings.ToLower(name), apart); len(words) > 0 {
		return fmt.Sprintf("%.*s", maxKey, strings.Join(words, "-"))
	}
	return fmt.Sprintf("deck-%.4x", sha256.Sum256([]byte(name)))
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
