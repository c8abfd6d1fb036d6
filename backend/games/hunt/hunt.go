// Package hunt offers the treasure hunt to the server.
package hunt

import (
	"encoding/json"
	"math/rand/v2"

	"parlor/backend/engine"
	"parlor/backend/games"
	"parlor/backend/games/hunt/content"
	"parlor/backend/games/hunt/rules"
	"parlor/backend/lan"
	"parlor/backend/library"
	"parlor/backend/room"
	"parlor/hunts"
)

// Kind is Hunt.
var Kind = games.Kind{
	Content: library.Format{
		Kind: "hunt", Read: readBundled, Import: read, Claims: claim, Bundled: hunts.Files, Exports: exports, Export: export,
		Outline: outline, Lines: lines, Edition: 1, Private: true, Papers: papers,
		Blank: blank, Rename: rename, Inspect: inspect, Changes: changes, Carry: carry, Revert: revert,
		Propose: propose,
	},
	Play:  room.Kind{Rules: rules.Rules, MaxPlayers: 500, Outing: true, Write: write},
	Brief: brief,
}

func write(team engine.Seat, text string) any { return rules.Write{Team: team, Text: text} }

func decode(body []byte) (*content.Hunt, error) {
	hunt := content.New()
	return hunt, json.Unmarshal(body, hunt)
}

// lot differs on each computer, so that no two samples have the same codes.
func lot() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }

// Papers is what the printables need besides the definition.
type Papers struct {
	// Cards has the QR of each station, by its id. It holds the place code alone, so that no address can outdate it.
	Cards map[string]lan.QR `json:"cards"`
}

func papers(body []byte) (any, error) {
	hunt, err := decode(body)
	printed := Papers{Cards: map[string]lan.QR{}}
	for _, station := range hunt.Trail() {
		if station.Code != "" {
			printed.Cards[station.ID] = lan.NewQR(station.Code)
		}
	}
	return printed, err
}
