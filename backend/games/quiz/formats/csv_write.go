package formats

import (
	"cmp"
	"strconv"
	"strings"

	"parlor/backend/games/quiz/content"
	"parlor/backend/library/sheet"
)

// csvCells is one row to be written, by column name.
type csvCells map[string]string

// WriteCSV returns a board as a CSV with every column, and says what the format has no room for.
func WriteCSV(b *content.Board) ([]byte, []Warning, error) {
	data, err := sheet.WriteCSV(csvRows(b, nil))
	return data, Losses(b, AsCSV), err
}

// csvRows names each media file as fileNames says, or else by its ID, so that the clue is not lost along with it.
func csvRows(b *content.Board, fileNames map[string]string) [][]string {
	rows := [][]string{csvColumns}
	for at := range b.Headings() {
		for _, at := range csvPlaces(b, at) {
			rows = append(rows, csvRecord(b, at, fileNames))
		}
	}
	return rows
}

// csvPlaces lists the places of one category that get a row. A CSV cannot hold what is switched off, and only
// a row, if need be without a clue, can carry a title or switch a third round or a Split Final on.
func csvPlaces(b *content.Board, at content.Place) []content.Place {
	thirdRound := at.Round == content.MaxRounds
	secondFinal := at.Round == content.FinalRound && at.Column == 2
	if (thirdRound && !b.ThirdRound) || (secondFinal && !b.SplitFinal) {
		return nil
	}
	var places []content.Place
	_, rows := content.RoundSize(at.Round)
	for at.Row = 1; at.Row <= rows; at.Row++ {
		if *b.ClueAt(at) != (content.Clue{}) {
			places = append(places, at)
		}
	}
	switchesOn := secondFinal || (thirdRound && at.Column == 1 && b.Rounds[at.Round-1] == content.Round{})
	if at.Row = 1; len(places) == 0 && (switchesOn || *b.HeadingAt(at) != content.Heading{}) {
		places = append(places, at)
	}
	return places
}

func csvRecord(b *content.Board, at content.Place, fileNames map[string]string) []string {
	heading, clue := b.HeadingAt(at), b.ClueAt(at)
	cells := csvCells{"cat": heading.Title, "catDescription": heading.Description, "buzzerActivationMode": "none"}
	cells.setPlace(b, at)
	named := *clue
	for _, side := range []*content.Side{&named.Question, &named.Answer} {
		side.Link = cmp.Or(fileNames[side.Media], side.Link, side.Media)
	}
	cells.setClue(&named)
	if mode := cmp.Or(clue.BuzzerMode, heading.BuzzerMode); mode != content.Inherit && *clue != (content.Clue{}) {
		cells["buzzerActivationMode"] = string(mode)
	}
	return cells.record()
}

func (c csvCells) record() []string {
	record := make([]string, len(csvColumns))
	for i, column := range csvColumns {
		record[i] = c[column]
	}
	return record
}

func (c csvCells) setPlace(b *content.Board, at content.Place) {
	if at.Round == content.FinalRound {
		c["round"] = "final"
		if b.SplitFinal {
			c.setCount("col", at.Column)
		}
		return
	}
	c.setCount("round", at.Round)
	c.setCount("col", at.Column)
	c.setCount("row", at.Row)
	value, _ := sharedValue(b, at.Round, at.Row)
	c.setCount("customValue", int(value))
}

func (c csvCells) setClue(clue *content.Clue) {
	c.setSide(content.QuestionFields, clue.Question)
	c.setSide(content.AnswerFields, clue.Answer)
	c.setFlag("isDailyDouble", clue.Wager)
	c.setFlag("blurReveal", clue.Reveal == content.Blur)
	c.setFlag("zoomReveal", clue.Reveal == content.Zoom)
	c.setCount("revealSeconds", clue.RevealSeconds)
	c["partALabel"], c["partA"] = clue.Parts[0].Label, clue.Parts[0].Text
	c["partBLabel"], c["partB"] = clue.Parts[1].Label, clue.Parts[1].Text
	if clue.Focus != nil {
		c["zoomFocus"] = formatNumber(clue.Focus.X) + "," + formatNumber(clue.Focus.Y)
	}
	if clue.Ballpark != nil {
		c["ballpark"] = formatNumber(*clue.Ballpark)
	}
}

func (c csvCells) setSide(fields content.SideFields, side content.Side) {
	c[fields.Medium], c[fields.Text] = mediumName(side.Medium), cmp.Or(side.Text, side.Link)
	c[fields.TopCaption], c[fields.BottomCaption] = side.TopCaption, side.BottomCaption
	c.setFlag(fields.AudioOnly, side.AudioOnly)
}

func (c csvCells) setFlag(column string, on bool) {
	c[column] = strings.ToUpper(strconv.FormatBool(on))
}

func (c csvCells) setCount(column string, n int) {
	if n != 0 {
		c[column] = strconv.Itoa(n)
	}
}
