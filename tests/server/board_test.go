package server

import (
	"bytes"
	"image"
	"image/png"
	"testing"
	"time"

	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/formats"
	"parlor/backend/library/media"
)

var (
	wordClue    = content.Slot{}
	pictureClue = content.Slot{Row: 1}
	// linkedClue is a picture that did not come with the board.
	linkedClue = content.Slot{Column: 1}
	lastClue   = content.Slot{Column: 1, Row: 1}
)

const missingFile = "https://pictures.test/golden-eagle.jpg"

func words(text string) content.Side { return content.Side{Text: text} }

// boardFile is one round and a Split Final. It has no clocks, so that a slow machine changes nothing.
func boardFile(t *testing.T, wagerClue content.Slot) []byte {
	var files []media.File
	picture := func() content.Side {
		var encoded bytes.Buffer
		must(t, png.Encode(&encoded, image.NewGray(image.Rect(0, 0, 8+len(files), 8))))
		file, err := media.Picture(encoded.Bytes())
		must(t, err)
		files = append(files, file)
		return content.Side{Medium: content.Image, Media: file.ID}
	}
	board := content.Board{Name: "Night", SplitFinal: true}
	board.Settings = content.Settings{BuzzerMode: content.Manual, Penalties: true, Currency: "$"}
	board.Category(wordClue).Title, board.Category(lastClue).Title = "Rivers", "Birds"
	*board.Clue(wordClue) = content.Clue{Question: words("It flows through Cairo"), Answer: words("The Nile")}
	*board.Clue(pictureClue) = content.Clue{Question: picture(), Answer: picture()}
	*board.Clue(linkedClue) = content.Clue{
		Question: content.Side{Medium: content.Image, Link: missingFile}, Answer: words("An eagle"),
	}
	*board.Clue(lastClue) = content.Clue{Question: picture(), Answer: words("A barn owl")}
	board.Clue(wagerClue).Wager = true
	board.Finals[0].Title, board.Finals[1].Title = "Peaks", "Painters"
	board.Finals[0].Clue = content.Clue{Question: words("The highest of all"), Answer: words("Mount Everest")}
	board.Finals[1].Clue = content.Clue{Question: words("He lived in Delft"), Answer: words("Johannes Vermeer")}
	file, err := formats.WriteJSON(&board, files, time.Time{})
	must(t, err)
	return file
}
