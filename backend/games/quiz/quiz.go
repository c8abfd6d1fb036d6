// Package quiz offers the quiz show to the server.
package quiz

import (
	"parlor/backend/games"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/library"
	"parlor/backend/room"
	"parlor/boards"
)

const maxPlayers = 500

// Kind is the quiz show.
var Kind = games.Kind{
	Content: library.Format{
		Kind: "quiz", Read: read, Import: importFile, Outline: outline, Bundled: boards.Files,
		Exports: exports, Export: export, Template: template,
	},
	Play: room.Kind{Rules: rules.Rules, MaxPlayers: maxPlayers},
}

func outline(body []byte) (any, error) {
	board, err := decode(body)
	if err != nil {
		return nil, err
	}
	return outlineOf(board), nil
}
