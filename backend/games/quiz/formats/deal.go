package formats

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
	"parlor/backend/library/sheet"
)

const maxBoards = 100

// An entry is a clue from a layout that does not say where on a board it goes. Each number is 0 if it is not known.
type entry struct {
	line int
	// round may be [theFinal], or more than a board has.
	round                 int
	category, description string
	// column orders the categories, and tells two of one name apart.
	column int
	// The first of row, value and rank that is known decides the row. Rank is a difficulty.
	row, rank int
	value     content.Points
	clue      content.Clue
}

// A stack is the entries of one column, or of one category before it is cut into columns.
type stack []entry

// deal puts entries on the board, and what does not fit there in the next free rounds and on further boards.
func (d *draft) deal(entries []entry) error {
	if len(entries) > sheet.MaxRows {
		return errTableTooLarge
	}
	byRound := map[int][]entry{}
	for _, e := range entries {
		byRound[cmp.Or(e.round, 1)] = append(byRound[cmp.Or(e.round, 1)], e)
	}
	finals := byRound[theFinal]
	delete(byRound, theFinal)
	rounds := slices.Sorted(maps.Keys(byRound))
	if len(rounds) > content.MaxRounds && !slices.ContainsFunc(rounds, func(r int) bool {
		return len(categoriesOf(byRound[r])) > 1
	}) {
		d.note("Each of the file's %d rounds has one subject, so they became categories.", len(rounds))
		byRound, rounds = map[int][]entry{1: roundsAsCategories(byRound, rounds)}, []int{1}
	}

	// Places count the rounds of all boards from 1. Those of the file's first three rounds are kept for them.
	free := 1
	for _, round := range rounds {
		for i, columns := range arrange(byRound[round]) {
			place := round
			if i > 0 || round > content.MaxRounds {
				for free <= content.MaxRounds && byRound[free] != nil {
					free++
				}
				place = free
			}
			free = max(free, place+1)
			if err := d.putRound(place, round, columns); err != nil {
				return err
			}
		}
	}
	return d.putFinals(finals)
}

func roundsAsCategories(byRound map[int][]entry, rounds []int) (entries []entry) {
	for _, round := range rounds {
		for _, e := range byRound[round] {
			e.category, e.column = cmp.Or(e.category, fmt.Sprint("Round ", round)), round
			entries = append(entries, e)
		}
	}
	return entries
}

// putRound fills the round at a place with columns from that round of the file.
func (d *draft) putRound(place, from int, columns []stack) error {
	number, round := (place-1)/content.MaxRounds, (place-1)%content.MaxRounds+1
	if number >= maxBoards {
		return fault.New(fault.TooLarge, "These clues would fill more than %d boards. Import a part of them.", maxBoards)
	}
	board := d.board(number)
	board.Board.ThirdRound = board.Board.ThirdRound || round == content.MaxRounds
	var titles []string
	for i, column := range columns {
		at := content.Place{Round: round, Column: i + 1}
		heading := board.Board.HeadingAt(at)
		heading.Title, board.lines[at] = column[0].category, column[0].line
		for _, e := range column {
			heading.Description = cmp.Or(heading.Description, e.description)
		}
		titles = append(titles, quote(heading.Title))
	}
	if place != from || number > 0 {
		where := fmt.Sprint("round ", round)
		if number > 0 {
			where += " of a further board, " + quote(board.Board.Name)
		}
		reason := fmt.Sprintf("Round %d holds six categories of five clues", from)
		if from > content.MaxRounds {
			reason = "A board has three rounds"
		}
		d.note("%s, so clues of %s went to %s.", reason, strings.Join(titles, ", "), where)
	}
	defer board.markTwoPart()
	return board.putColumns(round, columns)
}

// putFinals makes a Split Final of two. Of more, each board gets one.
func (d *draft) putFinals(finals []entry) error {
	split := len(finals) == 2 && len(d.more) == 0
	if split {
		d.Board.SplitFinal = true
		d.note("The file has two Finals, which became a Split Final.")
	}
	var skipped []string
	for i, e := range finals {
		board, at := d, content.Place{Round: content.FinalRound, Column: 1, Row: 1, Line: e.line}
		switch {
		case split:
			at.Column += i
		case i > len(d.more):
			skipped = append(skipped, quote(cmp.Or(e.category, e.clue.Question.Text)))
			continue
		default:
			board = d.board(i)
		}
		*board.Board.HeadingAt(at) = content.Heading{Title: cmp.Or(e.category, "The Final"), Description: e.description}
		e.clue.Wager = false // It has wagers of its own.
		if err := board.putClue(at, e.clue); err != nil {
			return err
		}
	}
	if len(skipped) > 0 {
		d.note("A board has one Final, so these were skipped: %s.", list(skipped))
	}
	return nil
}
