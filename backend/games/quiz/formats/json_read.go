package formats

import (
	"cmp"

	"parlor/backend/games/quiz/content"
	"parlor/backend/library/sheet"
)

// A jsonReader reads a .cluejack.json file. Unlike a CSV, such a file is not refused for fields that exclude each
// other: the format has them dropped.
type jsonReader struct {
	*draft
	embedded map[string]jsonMedia
	// unpacked remembers each file's fate, since preparing a picture is slow and many clues may share one.
	unpacked map[mediaUse]unpackedMedia
	taken    map[content.Place]bool
}

func readJSON(d *draft, text string) error {
	file, err := decodeJSONFile(text)
	if err != nil {
		return err
	}
	board, err := decodeJSONBoard(d, file.Board, text)
	if err != nil {
		return err
	}
	variant := cmp.Or(board.Content.FinalVariant, classicFinal)
	if variant != classicFinal && variant != splitFinal {
		return content.Place{Field: "finalVariant"}.Refuse("Write %q or %q.", classicFinal, splitFinal)
	}
	d.reading.Layout, d.fieldNames, d.embedsMedia = "a board file", jsonFieldNames, true
	d.Board.Name, d.Board.Settings = cmp.Or(sheet.Tidy(board.Name), d.Board.Name), file.Settings
	d.Board.ThirdRound, d.Board.Celebrity, d.Board.SplitFinal = board.HasRound3, board.Celebrity, variant == splitFinal

	j := jsonReader{d, file.Media, map[mediaUse]unpackedMedia{}, map[content.Place]bool{}}
	for _, category := range board.Content.Categories {
		if err := j.readCategory(category); err != nil {
			return err
		}
	}
	d.warnDropped(d.Board.DropConflicts())
	j.warnOfUnusedMedia()
	return nil
}

func (j *jsonReader) readCategory(category jsonCategory) error {
	at := content.Place{Round: category.Round, Column: category.Position}
	columns, _ := content.RoundSize(at.Round)
	switch {
	case at.Round < 1 || at.Round > content.FinalRound:
		return content.Place{Field: "round"}.Refuse(
			"The category %s needs a round of 1, 2 or 3, or 4 for the Final.", quote(category.Title))
	case at.Column < 1 || at.Column > columns:
		return content.Place{Round: at.Round, Field: "position"}.Refuse(
			"The category %s needs a position from 1 to %d.", quote(category.Title), columns)
	case j.taken[at]:
		return at.Refuse("Two categories have this position. Move %s to a free one.", quote(category.Title))
	}
	j.taken[at] = true
	*j.Board.HeadingAt(at) = content.Heading{
		Title:       sheet.Tidy(category.Title),
		Description: sheet.Tidy(category.Description),
		BuzzerMode:  newBuzzerMode(string(category.BuzzerMode)),
	}
	for _, clue := range category.Clues {
		if err := j.readClue(at, clue); err != nil {
			return err
		}
	}
	if category.TwoPart {
		j.makeTwoPart(at)
	}
	return nil
}

func (j *jsonReader) readClue(at content.Place, from jsonClue) error {
	if _, rows := content.RoundSize(at.Round); from.Row < 1 || from.Row > rows {
		return at.In("row").Refuse("A clue is in row %d. Rows go from 1 to 5, and the Final has only row 1.", from.Row)
	}
	at.Row = from.Row
	clue := content.Clue{
		Question:      j.readSide(at.In("clue"), from.Clue),
		Answer:        j.readSide(at.In("answer"), from.Answer),
		Wager:         from.IsDailyDouble,
		BuzzerMode:    newBuzzerMode(string(from.BuzzerMode)),
		Reveal:        from.Reveal,
		RevealSeconds: from.RevealSeconds,
		Focus:         from.Focus,
		Ballpark:      from.Ballpark,
		Everyone:      from.Everyone,
	}
	if from.CustomValue != nil {
		if clue.CustomValue = *from.CustomValue; clue.CustomValue == 0 {
			return at.In("customValue").Refuse("A clue cannot be worth 0. Write null for the usual value.")
		}
	}
	if len(from.Parts) != 0 && len(from.Parts) != len(clue.Parts) {
		return at.In("parts").Refuse("A two-part clue has exactly two parts, and this one has %d.", len(from.Parts))
	}
	for i, part := range from.Parts {
		clue.Parts[i] = content.Part{Label: sheet.Tidy(part.Label), Text: sheet.Tidy(part.Text)}
	}
	return j.putClue(at, clue)
}

// makeTwoPart marks a category as two-part, if it can be played as one.
func (j *jsonReader) makeTwoPart(at content.Place) {
	if at.Round == content.FinalRound {
		j.warn(at.In("twoPart"), "The Final cannot have two parts. This was left out.")
		return
	}
	category := &j.Board.Rounds[at.Round-1].Categories[at.Column-1]
	for i, clue := range category.Clues {
		if !clue.Question.Empty() && (clue.Parts[0].Text == "" || clue.Parts[1].Text == "") {
			j.warn(at.In("twoPart"), "Clue %d lacks a part, so this became an ordinary category.", i+1)
			return
		}
	}
	category.TwoPart = true
}
