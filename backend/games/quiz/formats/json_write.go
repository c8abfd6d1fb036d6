package formats

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"time"

	"parlor/backend/games/quiz/content"
	"parlor/backend/library/media"
)

// WriteJSON returns a board as a .cluejack.json file, from which [Read] gets the same board back. The media that
// the board uses are taken from files; any that is not there is listed as missing.
func WriteJSON(b *content.Board, files []media.File, now time.Time) ([]byte, error) {
	board, err := json.Marshal(toJSONBoard(b))
	if err != nil {
		return nil, fmt.Errorf("writing a board: %w", err)
	}
	file := jsonFile{
		Format:       jsonFormat,
		Version:      jsonVersion,
		ExportedAt:   strconv.AppendInt(nil, now.UnixMilli(), 10),
		Board:        board,
		Media:        map[string]jsonMedia{},
		MissingMedia: []string{},
	}
	if b.Settings != content.DefaultSettings() {
		file.Settings = b.Settings
	}
	for _, id := range MediaIDs(b) {
		file.embed(id, files)
	}
	data, err := json.MarshalIndent(file, "", "  ")
	if err != nil {
		return nil, fmt.Errorf("writing a board file: %w", err)
	}
	return append(data, '\n'), nil
}

func (f *jsonFile) embed(id string, files []media.File) {
	if i := slices.IndexFunc(files, func(file media.File) bool { return file.ID == id }); i >= 0 {
		f.Media[id] = jsonMedia{files[i].Type, base64.StdEncoding.EncodeToString(files[i].Data)}
	} else {
		f.MissingMedia = append(f.MissingMedia, id)
	}
}

func toJSONBoard(b *content.Board) jsonBoard {
	board := jsonBoard{ID: "parlor", Name: b.Name, HasRound3: b.ThirdRound, Celebrity: b.Celebrity}
	board.Content.FinalVariant = classicFinal
	if b.SplitFinal {
		board.Content.FinalVariant = splitFinal
	}
	for at, heading := range b.Headings() {
		category := toJSONCategory(b, at)
		if len(category.Clues) > 0 || category.TwoPart || *heading != (content.Heading{}) {
			board.Content.Categories = append(board.Content.Categories, category)
		}
	}
	return board
}

func toJSONCategory(b *content.Board, at content.Place) jsonCategory {
	heading := b.HeadingAt(at)
	category := jsonCategory{
		ID:          fmt.Sprintf("category-%d-%d", at.Round, at.Column),
		Round:       at.Round,
		Position:    at.Column,
		Title:       heading.Title,
		Description: heading.Description,
		BuzzerMode:  nullable(heading.BuzzerMode),
		TwoPart:     b.TwoPartAt(at),
		Clues:       []jsonClue{},
	}
	_, rows := content.RoundSize(at.Round)
	for at.Row = 1; at.Row <= rows; at.Row++ {
		if clue := b.ClueAt(at); *clue != (content.Clue{}) {
			category.Clues = append(category.Clues, toJSONClue(at, clue))
		}
	}
	return category
}

func toJSONClue(at content.Place, clue *content.Clue) jsonClue {
	to := jsonClue{
		ID:            fmt.Sprintf("clue-%d-%d-%d", at.Round, at.Column, at.Row),
		Row:           at.Row,
		IsDailyDouble: clue.Wager,
		BuzzerMode:    nullable(clue.BuzzerMode),
		Clue:          toJSONSide(clue.Question),
		Answer:        toJSONSide(clue.Answer),
		Reveal:        clue.Reveal,
		RevealSeconds: clue.RevealSeconds,
		Focus:         clue.Focus,
		Ballpark:      clue.Ballpark,
		Everyone:      clue.Everyone,
	}
	if clue.CustomValue != 0 {
		to.CustomValue = &clue.CustomValue
	}
	if clue.Parts != [2]content.Part{} {
		to.Parts = []jsonPart{jsonPart(clue.Parts[0]), jsonPart(clue.Parts[1])}
	}
	return to
}

func toJSONSide(side content.Side) jsonSide {
	extras := jsonExtras{Start: side.Start, End: side.End}
	if side.Rebus != nil {
		for _, tile := range side.Rebus.Tiles {
			extras.Rebus = append(extras.Rebus, jsonTile{tile.Text, tile.Media})
		}
	}
	return jsonSide{
		Parlor:        extras,
		Type:          mediumName(side.Medium),
		Text:          cmp.Or(side.Text, side.Link),
		MediaID:       nullable(side.Media),
		TopCaption:    side.TopCaption,
		BottomCaption: side.BottomCaption,
		AudioOnly:     side.AudioOnly,
	}
}
