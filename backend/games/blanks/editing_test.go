package blanks

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlor/backend/engine"
	"parlor/backend/games/blanks/content"
	"parlor/backend/library"
	"parlor/backend/store/storetest"
)

// desk is a library with one new deck open in an editor.
type desk struct {
	*library.Library
	t  *testing.T
	id string
}

func newDesk(t *testing.T) desk {
	l, err := library.Open(storetest.Open(t, t.TempDir()), Kind.Content)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(l.Close)
	return desk{Library: l, t: t}.another()
}

func (d desk) another() desk {
	var err error
	if d.id, err = d.Create(Kind.Content.Kind); err != nil {
		d.t.Fatal(err)
	}
	return d
}

func (d desk) deck() *content.Deck {
	document, _ := d.Document(d.id)
	deck, err := decode(document.Body)
	if err != nil {
		d.t.Fatal(err)
	}
	return deck
}

func (d desk) save(change func(*content.Deck)) (library.Opened, error) {
	document, _ := d.Document(d.id)
	deck := d.deck()
	change(deck)
	body, _ := json.Marshal(deck)
	return d.Save(d.id, library.Edit{Revision: document.Revision, Body: body})
}

// edit saves a change as a version of its own.
func (d desk) edit(change func(*content.Deck)) Review {
	d.t.Helper()
	opened, err := d.save(change)
	if err != nil {
		d.t.Fatal(err)
	}
	return opened.Review.(Review)
}

func TestTheHouseDeckIsListedFirstInANewLibrary(t *testing.T) {
	entries, err := newDesk(t).List()
	if err != nil || entries[1].Name != "House Deck" {
		t.Fatalf("after the new deck comes %q (%v)", entries[1].Name, err)
	}
}

func TestANewDeckHasAKeyOfItsOwnWhichOutlastsItsName(t *testing.T) {
	d := newDesk(t)
	key := d.deck().Key
	if other := d.another().deck(); key == "" || other.Key == key || other.Name != "Untitled deck (2)" {
		t.Errorf("the first has the key %q, and the second is %+v", key, other)
	}
	if err := d.Rename(d.id, "Picnic"); err != nil || d.deck().Name != "Picnic" || d.deck().Key != key {
		t.Errorf("renamed, it is %+v (%v)", d.deck(), err)
	}
}

func TestADraftIsKeptWithItsFlawsAndFoundByItsCards(t *testing.T) {
	d := newDesk(t)
	review := d.edit(func(deck *content.Deck) {
		deck.Questions, deck.Answers = []content.Question{{Text: "Why _?"}}, []string{"", " a zorilla ", "A zorilla."}
	})
	if review.Written != (Count{1, 3}) || review.Playable != (Count{1, 1}) || review.Full != (Count{91, 80}) {
		t.Errorf("the review is %+v", review)
	}
	o := outlineOf(d.deck())
	if !o.Limited || o.Missing != (Count{90, 79}) || o.Unplayable != 2 || o.Answer != "a zorilla" {
		t.Errorf("the outline is %+v", o)
	}
	if found, err := d.Search("ZORILLA"); err != nil || len(found) != 1 || found[0].Match != "a zorilla" {
		t.Errorf("the search found %+v (%v)", found, err)
	}
}

func TestADeckPastALimitIsNotSaved(t *testing.T) {
	d := newDesk(t)
	_, err := d.save(func(deck *content.Deck) { deck.Answers = make([]string, content.MaxCards+1) })
	if !strings.Contains(fmt.Sprint(err), "a deck holds 50000") || len(d.deck().Answers) > 0 {
		t.Errorf("the error is %v, and it has %d answers", err, len(d.deck().Answers))
	}
}

func TestVersionsSayWhatChanged(t *testing.T) {
	d := newDesk(t)
	for _, step := range []struct {
		change func(*content.Deck)
		said   []string
	}{
		{
			func(deck *content.Deck) {
				deck.Questions, deck.Answers = []content.Question{{Text: "Why?"}}, strings.Fields("tea jam jam toast")
			},
			[]string{"Added the question “Why?”", "Added 4 answers"},
		},
		{
			func(deck *content.Deck) { deck.Questions[0].Blanks, deck.Answers = 2, strings.Fields("tea jam toast") },
			[]string{"“Why?” became “Why?” (2 cards)", "Removed the answer “jam”"},
		},
		{
			func(deck *content.Deck) { deck.Name, deck.Theme, deck.Extends = "Tea", engine.Circus, []string{"base"} },
			[]string{"Renamed from “Untitled deck”", "Theme changed", "Made an extension"},
		},
	} {
		d.edit(step.change)
		if versions, err := d.Versions(d.id); err != nil || !slices.Equal(versions[0].Changes, step.said) {
			t.Errorf("the versions are %+v (%v), want first %q", versions, err, step.said)
		}
	}
}
