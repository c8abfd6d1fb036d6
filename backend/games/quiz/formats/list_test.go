package formats

import (
	"errors"
	"strings"
	"testing"

	"parlor/backend/fault"
)

var twoBirds = are("1.1.1 Birds 200: It hoots = Owl", "1.1.2 Birds 400: It coos = Dove")

func TestTheUsualNamesOfColumns(t *testing.T) {
	for _, names := range []string{
		"Category,Value,Clue,Answer", "TOPIC,Points,Question,Response", "cat,pts,q,a",
		"Kategorie,Punkte,Frage,Antwort", "Thema,Wert,Frage,Lösung", "Catégorie,Valeur,Question,Réponse",
		"Categoría,Puntos,Pregunta,Respuesta", "Téma,Body,Otázka,Odpověď", "Kategorie,Hodnota,Otazka,Spravna odpoved",
		"Category Name,Points (200-1000),Question Text,Correct Answer", "category,clue_value,question_text,correct_answer",
	} {
		got := mustRead(t, lines(names, "Birds,200,It hoots,Owl", "Birds,400,It coos,Dove"))
		wantSame(t, sketch(got), twoBirds)
		wantWarnings(t, got.Warnings)
	}
}

func TestTheUsualNamesOfRounds(t *testing.T) {
	for want, names := range map[int]string{
		1:        "1|1.0|R1|Round 1|round one|FIRST|J|j!|Jeopardy!|Single|Runde 1|1. kolo|1st|I|Première manche",
		2:        "2|DJ|Double|Double Jeopardy!|DOUBLE_JEOPARDY|doubleJeopardy|Second round|Ronda 2|Zweite Runde|II",
		3:        "3|TJ|Triple Jeopardy|Round Three",
		theFinal: "final|F|FJ|Final Jeopardy!|FINALE|Finále|Final Round|The Final",
		0:        "Warm-up|Tiebreaker|0|One Hit Wonders|Final Fantasy|Double Acts",
	} {
		for name := range strings.SplitSeq(names, "|") {
			if got, ok := parseRound(name); ok != (want != 0) || (ok && got != want) {
				t.Errorf("%s: got %d, %v; want %d", name, got, ok, want)
			}
		}
	}
}

func TestLists(t *testing.T) {
	const names = "Category,Value,Question,Answer"
	wantReadings(t, map[string]reading{
		"a category on its first row only": {
			lines(names, "Birds,200,It hoots,Owl", ",400,It coos,Dove"), twoBirds, are("the one above them: line 3"),
		},
		"the same in the CSV format": {
			header + "1,Birds,1,It hoots,Owl\n1,,2,It coos,Dove", twoBirds, are("the one above them: line 3"),
		},
		"a category on a row of its own": {
			lines("Question,Answer", "Birds,", "It hoots,Owl", "It coos,Dove"), twoBirds, are("title of a category"),
		},
		"the CSV format without rounds": {
			lines("cat,row,clueText,correctResponse", "Birds,2,It coos,Dove", "Birds,1,It hoots,Owl"), twoBirds, nil,
		},
		"values with their units": {
			lines(names, `Birds,"$400 ",It coos,Dove`, "Birds,200 points,It hoots,Owl"), twoBirds, nil,
		},
		"difficulty, and then the file's order": {
			lines("Topic,Difficulty,Q,A", "Birds,Hard,It dives,Auk", "Birds,easy,It hoots,Owl", "Birds,Easy,It coos,Dove"),
			append(twoBirds, "1.1.3 Birds 600: It dives = Auk"), nil,
		},
		"rounds as titles": {
			lines("Round 1", names, "Birds,200,It hoots,Owl", "Double Jeopardy", names, "Fish,800,It is flat,Sole",
				"Final", "Category,Question,Answer", "Trees,Acorns,Oak"),
			are("1.1.1 Birds 200: It hoots = Owl", "2.1.2 Fish 800: It is flat = Sole", "F1 Trees: Acorns = Oak"), nil,
		},
		"a round on its first row only, and a Final without a category": {
			lines("Round,Topic,Q,A", "DJ,Birds,It hoots,Owl", ",Birds,It coos,Dove", "FJ,,Acorns,Oak"),
			are("2.1.1 Birds 400: It hoots = Owl", "2.1.2 Birds 800: It coos = Dove", "F1 The Final: Acorns = Oak"), nil,
		},
		"rounds with names": {
			lines("Round,Topic,Q,A", "Warm-up,Birds,It hoots,Owl", "Lightning,Fish,It is flat,Sole"),
			are("1.1.1 Birds 200: It hoots = Owl", "2.1.1 Fish 400: It is flat = Sole"), are("“Lightning” became round 2"),
		},
		"rounds that are subjects": {
			lines("Round,Question,Answer", "Birds,It hoots,Owl", "Birds,It coos,Dove"), twoBirds, are("became a category"),
		},
		"DD and Final in place of values": {
			lines(
				names,
				"Birds,200,It hoots,Owl",
				"Birds,DD,It coos,Dove",
				"Birds,600 (DD),It dives,Auk",
				"Trees,Final,Acorns,Oak",
			),
			are(twoBirds[0], "1.1.2 Birds 400*: It coos = Dove", "1.1.3 Birds 600*: It dives = Auk", "F1 Trees: Acorns = Oak"),
			nil,
		},
		"a Final known by its category": {
			lines(names, "Birds,200,It hoots,Owl", "Final Jeopardy,,Acorns,Oak"),
			are(twoBirds[0], "F1 Final Jeopardy: Acorns = Oak"), are("taken for the Final"),
		},
		"the show's own use of answer and question": {
			lines("Category,Answer,Question", "Birds,This one hoots at night,What is an owl?"),
			are("1.1.1 Birds 200: This one hoots at night = What is an owl?"), are("“Answer” as clue, “Question” as answer"),
		},
		"a clue and its question": {
			lines("Category,Clue,Question", "Birds,It hoots,Owl", "Birds,It coos,Dove"), twoBirds, are("“Question” as answer"),
		},
		"an unknown name for the answers": {
			lines("Category,Question,Key", "Birds,It hoots,Owl", "Birds,It coos,Dove"), twoBirds, are("“Key” as answer"),
		},
		"a stray comma that fills a spare column": {
			lines("Topic,Q,A,Notes", "Birds,It hoots,Owl", "Birds,Small, brown,Wren"),
			are(twoBirds[0], "1.1.2 Birds 400: Small = brown"), are("“Notes”", "Line 3: This row is longer"),
		},
		"no categories": {lines("Question,Answer", "It hoots,Owl"), are("1.1.1 Category 1 200: It hoots = Owl"), nil},
		"rows without a clue": {
			lines(names, "Birds,200,It hoots,Owl", "Birds,400,,Dove", "Birds,600,,"), twoBirds[:1], are("skipped: line 3."),
		},
		"a picture": {
			lines("Category,Question,Answer,Image", "Birds,Who?,Owl,owl.png"),
			are("1.1.1 Birds 200: [image owl.png] Who? = Owl"), are("did not come with the board"),
		},
		"a list of objects": {
			`[{"category": "Birds", "value": 200, "question": "It hoots", "answer": "Owl"},
			  {"answer": "Dove", "question": "It coos", "value": "$400", "category": "Birds", "tags": ["x"]}]`, twoBirds, nil,
		},
	})
}

func TestListsWithoutAHeader(t *testing.T) {
	guessed := are("Parlor guessed")
	wantReadings(t, map[string]reading{
		"pasted cells":      {"Birds\t200\tIt hoots\tOwl\nBirds\t400\tIt coos\tDove\n", twoBirds, guessed},
		"the value first":   {lines("200,Birds,It hoots,Owl", "400,Birds,It coos,Dove"), twoBirds, guessed},
		"the category last": {lines("It hoots,Owl,Birds", "It coos,Dove,Birds"), twoBirds, guessed},
		"names that it lacks": {
			lines("Aihe;Pisteet;Kysymys;Vastaus", "Birds;200;It hoots;Owl", "Birds;400;It coos;Dove"),
			twoBirds,
			are("Line 1: This row was taken for the names", "Parlor guessed"),
		},
		"commas among tabs": {
			"Red, white, blue\tFrance\nRed, white, red\tAustria",
			are("1.1.1 Category 1 200: Red, white, blue = France", "1.1.2 Category 1 400: Red, white, red = Austria"),
			guessed,
		},
		"the answer first": {
			"Owl,Who hoots?\nDove,Who coos?",
			are("1.1.1 Category 1 200: Who hoots? = Owl", "1.1.2 Category 1 400: Who coos? = Dove"),
			guessed,
		},
		"rounds and wagers": {
			lines(
				"1,Birds,200,It hoots,Owl,no",
				"1,Birds,400,It coos,Dove,yes",
				"2,Birds,400,It dives,Auk,no",
				"final,Trees,,Acorns,Oak,no",
			),
			are(
				twoBirds[0],
				"1.1.2 Birds 400*: It coos = Dove",
				"2.1.1 Birds 400: It dives = Auk",
				"F1 Trees: Acorns = Oak",
			),
			guessed,
		},
	})
}

func TestListRefusalsNameTheLineAndTheFilesOwnColumn(t *testing.T) {
	const top = "Topic,Points,Question,Answer\nBirds,200,It hoots,Owl\n"
	wantRefusals(t, fault.Invalid, map[string]string{
		"Line 3 (Points): “lots”":            top + "Birds,lots,It coos,Dove",
		"Line 3: This row has 5 cells":       top + "Birds,400,Small, brown,Wren",
		"Clue 2 (Question), line 3: This":    top + "Birds,400," + strings.Repeat("x", 20001) + ",Wren",
		"only 3 columns are in the other":    "Birds,It hoots,Owl\nBirds,It coos,Dove\nBirds,Small, brown,Wren",
		"Clue 1, line 3: This place is take": "Topic,Row,Question\nBirds,1,It hoots\nBirds,1,It coos",
	})
}

func TestTheHostCanSayWhatEachColumnHolds(t *testing.T) {
	file := lines("Topic,Points,Question,Answer", "Birds,few,Owl,It hoots", "Birds,many,Dove,It coos")
	_, err := Read("quiz", []byte(file))
	refusal, _ := errors.AsType[*Refusal](err)
	wantSame(t, refusal.Reading.Columns[1], FileColumn{Name: "Points", Sample: "few", Becomes: "value"})

	got := choosing(t, file, Choices{ChooseColumns: "cat,,correctResponse,clueText"})
	wantSame(t, sketch(got), twoBirds)
	wantWarnings(t, got.Warnings)
	refused := map[string]string{"cat,cat,clueText": "Two columns", "cat": "No column", "x": "become “x”"}
	for columns, want := range refused {
		_, err := Source{Data: []byte(file), Choices: Choices{ChooseColumns: columns}}.Read()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", columns, err, want)
		}
	}
	unknown := lines("Aihe,Kysymys,Vastaus", "Birds,It hoots,Owl", "Birds,It coos,Dove")
	wantSame(t, sketch(choosing(t, unknown, Choices{ChooseFirstRow: "header"})), twoBirds)
}
