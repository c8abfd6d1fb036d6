package formats

import "parlor/backend/games/quiz/content"

// Losses says what [Export] leaves out of a board in a format.
func Losses(b *content.Board, format string) []Warning {
	if format == AsJSON {
		return nil
	}
	var warnings []Warning
	lose := func(at content.Place, message string) { warnings = append(warnings, newWarning(at, "%s", message)) }
	if b.Settings != content.DefaultSettings() {
		lose(content.Place{}, "A spreadsheet has no room for the board's settings, so they are left out.")
	}
	if format != AsZip && len(MediaIDs(b)) > 0 {
		lose(content.Place{}, "A spreadsheet cannot hold pictures, sounds or videos, so their files are left out. "+
			"A zip or a .cluejack.json file keeps them.")
	}
	for at, clue := range b.Clues() {
		if max(clue.Question.Start, clue.Question.End, clue.Answer.Start, clue.Answer.End) > 0 {
			lose(at, "The clip's start and end are left out, so all of it plays.")
		}
		if clue.Everyone {
			lose(at, "“Everyone answers” is left out, so the clue is played at the buzzer.")
		}
		if clue.Question.Rebus != nil || clue.Answer.Rebus != nil {
			lose(at, "The rebus becomes a plain picture.")
		}
	}
	if hasUnplayedRound(b) {
		lose(content.Place{Round: content.MaxRounds}, "This round is switched off, so it is left out.")
	}
	if !b.SplitFinal && b.Finals[1] != (content.Final{}) {
		lose(content.Place{Round: content.FinalRound, Column: 2}, "This Final is not played, so it is left out.")
	}
	for round := 1; round <= content.MaxRounds; round++ {
		for row := 1; row <= content.Rows; row++ {
			if _, shared := sharedValue(b, round, row); !shared {
				warnings = append(warnings, newWarning(content.Place{Round: round},
					"The clues of row %d differ in value, and the format has one for a row. They get the usual one.", row))
			}
		}
	}
	return warnings
}

// sharedValue is the customValue for one row of a round, counted from 1: 0 where none is needed, or where its
// clues do not share one. Celebrity values become custom values, which play the same.
func sharedValue(b *content.Board, round, row int) (value content.Points, shared bool) {
	custom := b.Celebrity && b.ThirdRound
	for at, clue := range b.Clues() {
		if at.Round != round || at.Row != row {
			continue
		}
		slot, _ := at.Slot()
		if value != 0 && value != b.Value(slot) {
			return 0, false
		}
		value, custom = b.Value(slot), custom || clue.CustomValue != 0
	}
	if !custom {
		return 0, true
	}
	return value, true
}
