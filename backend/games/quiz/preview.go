package quiz

import (
	"cmp"

	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/formats"
)

// Outline is a board on the library's page, which may be on a projector: it holds no clue and no answer.
type Outline struct {
	Counts formats.Counts `json:"counts"`
	// Columns are those of the first round that has clues.
	Columns []OutlineColumn `json:"columns"`
	// Problems counts what the editor says must be fixed, and Remarks the rest of what it finds.
	Problems int `json:"problems,omitzero"`
	Remarks  int `json:"remarks,omitzero"`
}

// OutlineColumn is a category, and the value in each of its rows: 0 where there is no clue.
type OutlineColumn struct {
	Title  string           `json:"title"`
	Values []content.Points `json:"values"`
}

// Preview is a file as it will be once it is imported. For one that is refused, it has only the Reading.
type Preview struct {
	BoardPreview
	// More are the further boards, for what did not fit on the first.
	More     []BoardPreview    `json:"more,omitzero"`
	Warnings []formats.Warning `json:"warnings,omitzero"`
	Reading  formats.Reading   `json:"reading"`
}

// BoardPreview is one board.
type BoardPreview struct {
	Counts formats.Counts `json:"counts"`
	Rounds []PreviewRound `json:"rounds,omitzero"`
	Finals []PreviewClue  `json:"finals,omitzero"`
}

// PreviewRound is a round that has clues.
type PreviewRound struct {
	// Round counts from 0.
	Round int           `json:"round"`
	Clues []PreviewClue `json:"clues"`
}

// PreviewClue is a clue in words. A Final has no Slot.
type PreviewClue struct {
	Slot     *content.Slot  `json:"slot,omitzero"`
	Category string         `json:"category"`
	Value    content.Points `json:"value"`
	Wager    bool           `json:"wager,omitzero"`
	Question string         `json:"question"`
	Answer   string         `json:"answer"`
}

func outlineOf(board *content.Board) Outline {
	outline := Outline{Counts: formats.Count(board), Columns: []OutlineColumn{}}
	for round := 0; round < content.MaxRounds && len(outline.Columns) == 0; round++ {
		last := -1
		for _, at := range board.Slots(round) {
			if at.Column != last {
				column := OutlineColumn{Title: board.Category(at).Title, Values: make([]content.Points, content.Rows)}
				outline.Columns, last = append(outline.Columns, column), at.Column
			}
			outline.Columns[len(outline.Columns)-1].Values[at.Row] = board.Value(at)
		}
	}
	for _, finding := range board.Review(func(string) bool { return true }) {
		if finding.Must {
			outline.Problems++
		} else {
			outline.Remarks++
		}
	}
	return outline
}

func previewOf(imported *formats.Import) Preview {
	preview := Preview{BoardPreview: previewBoard(&imported.Board), Warnings: imported.Warnings, Reading: imported.Reading}
	for _, board := range imported.More {
		preview.More = append(preview.More, previewBoard(&board))
	}
	return preview
}

func previewBoard(board *content.Board) BoardPreview {
	preview := BoardPreview{Counts: formats.Count(board)}
	for round := range content.MaxRounds {
		var clues []PreviewClue
		for _, at := range board.Slots(round) {
			clue := previewClue(board.Category(at).Title, *board.Clue(at))
			clue.Slot, clue.Value = &at, board.Value(at)
			clues = append(clues, clue)
		}
		if clues != nil {
			preview.Rounds = append(preview.Rounds, PreviewRound{Round: round, Clues: clues})
		}
	}
	for _, final := range board.PlayedFinals() {
		preview.Finals = append(preview.Finals, previewClue(final.Title, final.Clue))
	}
	return preview
}

func previewClue(category string, clue content.Clue) PreviewClue {
	return PreviewClue{
		Category: category, Wager: clue.Wager, Question: inWords(clue.Question), Answer: inWords(clue.Answer),
	}
}

func inWords(side content.Side) string {
	if side.Medium == content.Text {
		return side.Text
	}
	return "[" + string(side.Medium) + "] " + cmp.Or(side.TopCaption, side.BottomCaption, side.Link)
}
