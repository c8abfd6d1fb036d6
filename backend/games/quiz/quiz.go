// Package quiz offers the quiz show to the server.
package quiz

import (
	"encoding/json"

	"parlor/backend/games"
	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/formats"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/library"
	"parlor/backend/room"
	"parlor/boards"
)

const maxPlayers = 500

// Kind is the quiz show.
var Kind = games.Kind{
	Content: library.Format{Kind: "quiz", Read: read, Outline: outline, Bundled: boards.Files},
	Play:    room.Kind{Rules: rules.Rules, MaxPlayers: maxPlayers},
}

func read(fileName string, data []byte) (library.Draft, error) {
	imported, err := formats.Read(fileName, data)
	if err != nil {
		return library.Draft{}, err
	}
	body := func(name string) ([]byte, error) {
		board := imported.Board
		board.Name = name
		return json.Marshal(board)
	}
	return library.Draft{Name: imported.Board.Name, Body: body, Media: imported.Media, Preview: previewOf(imported)}, nil
}

func outline(body []byte) (any, error) {
	var board content.Board
	if err := json.Unmarshal(body, &board); err != nil {
		return nil, err
	}
	return outlineOf(&board), nil
}
