package formats

import (
	"fmt"
	"testing"

	"parlor/backend/fault"
)

const showsHeader = "Show Number, Air Date, Round, Category, Value, Question, Answer"

func show(round string, values ...string) string {
	file := showsHeader
	for i, value := range values {
		file += fmt.Sprintf("\n7,1/7/2030,%s,A,%q,clue,%d", round, value, i+1)
	}
	return file
}

func TestArchives(t *testing.T) {
	wantReadings(t, map[string]reading{
		"a stake that is on the ladder": {
			show("Jeopardy!", "$200", "$1,000", "$600", "$800", "$1000"),
			are(
				"1.1.1 A 200: clue = 1",
				"1.1.2 A 400*: clue = 2",
				"1.1.3 A 600: clue = 3",
				"1.1.4 A 800: clue = 4",
				"1.1.5 A 1000: clue = 5",
			),
			nil,
		},
		"the old, halved values": {
			show("Double Jeopardy!", "$200", "$400", "$1,500", "$1000"),
			are("2.1.1 A 200: clue = 1", "2.1.2 A 400: clue = 2", "2.1.3 A 600*: clue = 3", "2.1.5 A 1000: clue = 4"), nil,
		},
		"markup, and a tiebreaker": {
			lines(showsHeader, `7,,Jeopardy!,R&amp;B,$200,"<a href=""http://x.test/a.jpg"" target=""_blank"">This</a>`+
				` if x <y<br />and y> z",<i>Jaws</i>`,
				"7,,Tiebreaker,A,None,clue,1"),
			are("1.1.1 R&B 200: This if x <y\nand y> z = Jaws"), are("Line 2: This clue linked", "no round “Tiebreaker”"),
		},
		"a note under the header is no show": {
			lines(showsHeader, ",,see the wiki,,,,", "7,1/7/2030,Jeopardy!,A,$200,It hoots,Owl"),
			are("1.1.1 A 200: It hoots = Owl"), are("Line 2: A board has no round “see the wiki”"),
		},
		"the older tab-separated one": {
			lines("round\tvalue\tdaily_double\tcategory\tcomments\tanswer\tquestion\tair_date",
				"1\t400\tyes\tA\t-\tIt hoots\tan owl\t2030-01-07", "3\t0\tno\tB\t-\tAcorns\tan oak\t2030-01-07"),
			are("1.1.2 A 400*: It hoots = an owl", "F1 B: Acorns = an oak"), nil,
		},
		"as JSON": {
			`[{"category": "A", "air_date": "2030-01-07", "question": "'It hoots'", "value": "$200", "answer": "an owl",
			   "round": "Jeopardy!", "show_number": "7"}]`, are("1.1.1 A 200: It hoots = an owl"), nil,
		},
	})
}

func TestTheHostPicksOneOfManyShows(t *testing.T) {
	file := lines(
		showsHeader,
		"7,1/7/2030,Jeopardy!,BIRDS,$200,It hoots,Owl",
		"8,1/8/2030,Jeopardy!,FISH,$200,It is flat,Sole",
		"7,1/7/2030,Jeopardy!,BIRDS,$400,It coos,Dove",
	)
	first := mustRead(t, file)
	wantSame(t, len(sketch(first)), 2)
	wantWarnings(t, first.Warnings, "holds 2 shows")
	wantSame(t, first.Reading.Pickers, []Picker{
		{ChooseShow, "Show", []Option{{"7", "7 · 1/7/2030 · BIRDS"}, {"8", "8 · 1/8/2030 · FISH"}}, "7"},
	})
	second := choosing(t, file, Choices{ChooseShow: "8"})
	wantSame(t, append(sketch(second), second.Board.Name), are("1.1.1 FISH 200: It is flat = Sole", "Quiz, show 8"))
	_, err := Source{Data: []byte(file), Choices: Choices{ChooseShow: "9"}}.Read()
	wantSame(t, fault.Of(err).Message, "There is no show “9”. Choose from “7”, “8”.")
}
