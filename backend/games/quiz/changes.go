package quiz

import (
	"fmt"
	"reflect"

	"parlor/backend/games/quiz/content"
)

// changes says what differs between two versions of a board, in the board's order.
func changes(before, after []byte) (said []string) {
	old, err := decode(before)
	board, unread := decode(after)
	if err != nil || unread != nil {
		return nil
	}
	say := func(differs bool, format string, args ...any) {
		if differs {
			said = append(said, fmt.Sprintf(format, args...))
		}
	}
	onOff := map[bool]string{true: "on", false: "off"}
	say(old.Name != board.Name, "Renamed from “%s”", old.Name)
	say(old.Settings != board.Settings || old.Celebrity != board.Celebrity, "House rules changed")
	say(old.ThirdRound != board.ThirdRound, "Round Three switched %s", onOff[board.ThirdRound])
	say(old.SplitFinal != board.SplitFinal, "Split Final switched %s", onOff[board.SplitFinal])
	for at, heading := range board.Headings() {
		was := old.HeadingAt(at)
		switch {
		case was.Title == heading.Title:
			say(*was != *heading || old.TwoPartAt(at) != board.TwoPartAt(at), "%s: category changed", board.Describe(at))
		case was.Title == "":
			say(true, "New category “%s”", heading.Title)
		case heading.Title == "":
			say(true, "Category “%s” removed", was.Title)
		default:
			say(true, "“%s” became “%s”", was.Title, heading.Title)
		}
		_, rows := content.RoundSize(at.Round)
		for at.Row = 1; at.Row <= rows; at.Row++ {
			switch was, is := *old.ClueAt(at), *board.ClueAt(at); {
			case is == content.Clue{}:
				say(was != is, "%s: cleared", old.Describe(at))
			case !reflect.DeepEqual(was, is):
				say(true, "%s: %s", board.Describe(at), clueChange(was, is))
			}
		}
	}
	return said
}

func clueChange(was, is content.Clue) string {
	asked, answered := !reflect.DeepEqual(was.Question, is.Question), !reflect.DeepEqual(was.Answer, is.Answer)
	switch {
	case was.Question.Empty() && !is.Question.Empty():
		return "written"
	case asked && answered:
		return "clue and answer changed"
	case asked:
		return "clue changed"
	case answered:
		return "answer changed"
	case is.Wager && !was.Wager:
		return "made a wager clue"
	case was.Wager && !is.Wager:
		return "no longer a wager clue"
	}
	return "options changed"
}
