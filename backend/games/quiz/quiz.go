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
		Kind: "quiz", Read: read, Import: importFile, Bundled: boards.Files,
		Outline: outline, Lines: lines, Edition: 1,
		Exports: exports, Export: export, Template: template,
		Blank: blank, Rename: rename, Inspect: inspect, Changes: changes, Print: answerSheet,
		Abridge: abridge, Propose: propose,
	},
	Play:  room.Kind{Rules: rules.Rules, MaxPlayers: maxPlayers},
	Brief: brief,
}

func outline(body []byte) (any, error) {
	board, err := decode(body)
	if err != nil {
		return nil, err
	}
	return outlineOf(board), nil
}
