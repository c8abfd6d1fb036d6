package decks_test

import (
	"encoding/json"
	"io/fs"
	"slices"
	"testing"

	"parlor/backend/games/blanks"
	"parlor/backend/games/blanks/content"
	"parlor/decks"
)

func read(t *testing.T, name string) *content.Deck {
	t.Helper()
	data, err := decks.Files.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	draft, err := blanks.Kind.Content.Read(name, data)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	body, err := draft.Body(draft.Name)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	deck := new(content.Deck)
	if err := json.Unmarshal(body, deck); err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return deck
}

func bundled(t *testing.T) (variants, extensions []*content.Deck) {
	t.Helper()
	names, err := fs.Glob(decks.Files, "*")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		if deck := read(t, name); deck.IsExtension() {
			extensions = append(extensions, deck)
		} else {
			variants = append(variants, deck)
		}
	}
	if len(variants) != 2 || len(extensions) != 2 {
		t.Fatalf("found %d variants and %d extensions, want two of each", len(variants), len(extensions))
	}
	return variants, extensions
}

func TestEveryCardCanBePlayed(t *testing.T) {
	for _, deck := range slices.Concat(bundled(t)) {
		if findings := deck.Review(); len(findings) > 0 {
			t.Errorf("%s: %v", deck.Name, findings)
		}
		for _, question := range deck.Questions {
			if want := max(1, len(question.Pieces())-1); question.Takes() != want {
				t.Errorf("%s: %q takes %d cards, want %d", deck.Name, question.Text, question.Takes(), want)
			}
		}
	}
}

func TestVariantsAreFullAndHaveTheirOwnThemes(t *testing.T) {
	variants, _ := bundled(t)
	for _, variant := range variants {
		if variant.Limited() {
			t.Errorf("%s is limited", variant.Name)
		}
	}
	if variants[0].Theme == variants[1].Theme {
		t.Errorf("both variants have the theme %q", variants[0].Theme)
	}
}

func TestHouseDeckIsALargeBase(t *testing.T) {
	deck := read(t, "base.deck.json")
	if deck.Name != "House Deck" || deck.Key != content.Base {
		t.Errorf("it is called %q and has the key %q", deck.Name, deck.Key)
	}
	if questions, answers := content.Playable(deck); len(questions) < 120 || len(answers) < 400 {
		t.Errorf("it has %d questions and %d answers, want at least 120 and 400", len(questions), len(answers))
	}
}

func TestExtensionsGoWithBundledVariants(t *testing.T) {
	variants, extensions := bundled(t)
	for _, extension := range extensions {
		for _, key := range extension.Extends {
			if !slices.ContainsFunc(variants, func(variant *content.Deck) bool { return variant.Key == key }) {
				t.Errorf("%s goes with %q, which is not bundled", extension.Name, key)
			}
		}
	}
}

func TestNoCardRepeatsAmongDecksPlayedTogether(t *testing.T) {
	variants, extensions := bundled(t)
	for _, variant := range variants {
		together := *variant
		for _, extension := range extensions {
			if extension.GoesWith(variant) {
				together.Questions = slices.Concat(together.Questions, extension.Questions)
				together.Answers = slices.Concat(together.Answers, extension.Answers)
			}
		}
		if findings := together.Review(); len(findings) > 0 {
			t.Errorf("%s with its extensions: %v", variant.Name, findings)
		}
	}
}
