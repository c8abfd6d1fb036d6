// Package blanks offers the fill-in-the-blank card game to the server.
package blanks

import (
	"encoding/json"

	"parlor/backend/games"
	"parlor/backend/games/blanks/content"
	"parlor/backend/games/blanks/formats"
	"parlor/backend/games/blanks/rules"
	"parlor/backend/library"
	"parlor/backend/room"
	"parlor/decks"
)

// maxWatchers lets a whole quiz stay.
const maxWatchers = 490

// Kind is Blanks.
var Kind = games.Kind{
	Content: library.Format{
		Kind: "blanks", Read: read, Import: importFile, Claims: formats.Claim, Joins: formats.Joins, Bundled: decks.Files,
		Exports: exports, Export: export, Template: template,
		Pack:    pack,
		Outline: outline, Lines: lines, Edition: 2,
		Blank: blank, Rename: rename, Inspect: inspect, Changes: changes, Propose: propose,
	},

	Play: room.Kind{Rules: rules.Rules, MaxPlayers: content.MaxPlayers, MaxWatchers: maxWatchers, Presence: true},

	Brief: brief,
}

func decode(body []byte) (*content.Deck, error) {
	deck := new(content.Deck)
	return deck, json.Unmarshal(body, deck)
}
