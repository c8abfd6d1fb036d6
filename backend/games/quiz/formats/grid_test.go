package formats

import (
	"testing"

	"parlor/backend/fault"
)

var fourAnimals = append(twoBirds, "1.2.1 Fish 200: It is flat = Sole", "1.2.2 Fish 400: It is long = Eel")

const (
	clueGrid   = ",Birds,Fish\n200,It hoots,It is flat\n400,It coos,It is long\n"
	pairs      = "200,It hoots,Owl,It is flat,Sole\n400,It coos,Dove,It is long,Eel"
	answerGrid = ",Birds,Fish\n200,Owl,Sole\n400,Dove,Eel\n"
)

func TestGrids(t *testing.T) {
	wantReadings(t, map[string]reading{
		"answers below": {clueGrid + "\n" + answerGrid, fourAnimals, nil},
		"under a title": {
			"Pub night,,\nQuestions,,\n" + clueGrid + "Answers,,\n" + answerGrid,
			fourAnimals,
			are("“Pub night” (A1)"),
		},
		"in another order": {clueGrid + "Answers,Fish,Birds\n200,Sole,Owl\n400,Eel,Dove", fourAnimals, nil},
		"answers beside": {
			lines(
				"Questions,Birds,Fish,,Answers,Birds,Fish",
				"$200,It hoots,It is flat,,$200,Owl,Sole",
				"$400,It coos,It is long,,$400,Dove,Eel",
			),
			fourAnimals,
			nil,
		},
		"answers under each row": {
			lines(
				"Points,Birds,Fish",
				"200,It hoots,It is flat",
				"Answer,Owl,Sole",
				"400,It coos,It is long",
				"Answer,Dove,Eel",
			),
			fourAnimals,
			nil,
		},
		"answers beside each column": {
			lines("Points,Birds,Answer,Fish,Answer", "200,It hoots,Owl,It is flat,Sole", "400,It coos,Dove,It is long,Eel"),
			fourAnimals, nil,
		},
		"no values": {
			lines("Birds,Fish", "It hoots,It is flat", "It coos,It is long", "Answers,", "Birds,Fish", "Owl,Sole", "Dove,Eel"),
			fourAnimals, nil,
		},
		"values across the top": {
			lines("Category,200,Answer,400,Answer", "Birds,It hoots,Owl,It coos,Dove", "Fish,It is flat,Sole,It is long,Eel"),
			fourAnimals, nil,
		},
		"answers first": {"Answers" + answerGrid + "Questions" + clueGrid, fourAnimals, nil},
		"answers first, as on the show": {
			"Answers,Birds\n200,This one hoots at night\nQuestions,Birds\n200,What is an owl?",
			are("1.1.1 Birds 200: This one hoots at night = What is an owl?"), are("taken for the clues"),
		},
		"a key without titles":    {clueGrid + "ANSWER KEY\n200,Owl,Sole\n400,Dove,Eel", fourAnimals, nil},
		"titles over two columns": {",Birds,,Fish,\n" + pairs, fourAnimals, nil},
		"a header of two rows":    {",Birds,,Fish,\nValue,Question,Answer,Question,Answer\n" + pairs, fourAnimals, nil},
		"marked values": {
			",Birds\n200 Q,It hoots\n200 A,Owl\n400 Q,It coos\n400 A,Dove", twoBirds, nil,
		},
		"numbered questions": {
			"Category,Question 1,Answer 1,Question 2,Answer 2\nBirds,It hoots,Owl,It coos,Dove", twoBirds, nil,
		},
		"answers in the same cell": {",Birds\n200,\"It hoots\nAnswer: Owl\"\n400,It coos Answer: Dove", twoBirds, nil},
		"a Final written downwards": {
			clueGrid + answerGrid + "Final\nCategory,Trees\nQuestion,Acorns\nAnswer,Oak",
			append(fourAnimals, "F1 Trees: Acorns = Oak"), nil,
		},
		"no answers": {",Birds\n200,It hoots", are("1.1.1 Birds 200: It hoots = "), are("no answer")},
		"notes right beside it": {
			lines(",Birds,Notes", "200,It hoots,Ask Ada", "Answers,Birds,", "200,Owl,"), twoBirds[:1], are("“Ask Ada” (C2)"),
		},
		"wagers and a Final": {
			lines(
				",Birds,,Daily Doubles: B2 and B9",
				"200,It hoots,,",
				"400,It coos [DD],,",
				"Answers,Birds,,",
				"200,Owl,,",
				"400,Dove,,",
				"Final Jeopardy,,,",
				"Category,Clue,Answer,",
				"Trees,Acorns,Oak,",
			),
			are("1.1.1 Birds 200*: It hoots = Owl", "1.1.2 Birds 400*: It coos = Dove", "F1 Trees: Acorns = Oak"),
			are("B9"),
		},
		"a second round first": {
			"Round 2,Birds\n400,It hoots\nAnswers,Birds\n400,Owl", are("2.1.1 Birds 400: It hoots = Owl"), nil,
		},
	})
	wantSame(t, mustRead(t, sample(t, "grid-two-rounds.csv")).Board.Name, "Sunday quiz")
	wantRefusals(t, fault.Invalid, map[string]string{
		"Line 2: This row has 4 cells": ",Birds,Fish\n200,Small, brown,It is flat\n400,It coos,It is long\n" + answerGrid,
	})
}
