package blanks

import (
	"encoding/json"
	"slices"

	"parlor/backend/fault"
	"parlor/backend/games/blanks/content"
	"parlor/backend/store"
)

// pack puts a variant in a box with its extensions. An extension is played with a variant that it goes with.
func pack(chosen store.Document, shelf []store.Document) (store.Document, error) {
	deck, err := decode(chosen.Body)
	if err != nil {
		return store.Document{}, err
	}
	var others []content.Extension
	for _, document := range shelf {
		if other, err := decode(document.Body); err == nil { // One bad deck must not keep the rest from being played.
			others = append(others, content.Extension{ID: document.ID, Deck: *other})
		}
	}
	box := content.Box{Variant: *deck}
	if deck.IsExtension() {
		variant := variantFor(deck, others)
		if variant == nil {
			return store.Document{}, fault.New(fault.Invalid,
				"“%s” is an extension, and no variant that it goes with is in the library. Edit it to choose one.", deck.Name)
		}
		box = content.Box{Variant: *variant, Chosen: []string{chosen.ID}}
	}
	box.Extensions = slices.DeleteFunc(others, func(x content.Extension) bool { return !x.Deck.GoesWith(&box.Variant) })
	chosen.Name = box.Variant.Name
	chosen.Body, err = json.Marshal(box)
	return chosen, err
}

// variantFor prefers the variant that the extension names first.
func variantFor(extension *content.Deck, shelf []content.Extension) *content.Deck {
	for _, key := range extension.Extends {
		for _, other := range shelf {
			if other.Deck.Key == key && extension.GoesWith(&other.Deck) {
				return &other.Deck
			}
		}
	}
	return nil
}
