package formats

import (
	"encoding/base64"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"parlor/backend/fault"
)

func TestAQuestionKeepsItsOptionsOnlyIfItNeedsThem(t *testing.T) {
	options := are("Owl", "Dove", "Auk", "Emu")
	for question, needs := range map[string]bool{
		"Which of these birds hoots?": true, "Which bird does NOT fly?": true, "Which is the largest?": true,
		"Who is older?": true, "Which animal is a bird?": true,
		"All of them fly, except…": true, "Welcher der folgenden Vögel ruft nachts?": true,
		"What bird hoots?": false, "Which bird stood for Athena?": false, "Who is in Nottingham?": false,
	} {
		got := strings.Split(withOptions(question, "Owl", options), "\n• ")
		if needs {
			wantSame(t, slices.Sorted(slices.Values(got[1:])), are("Auk", "Dove", "Emu", "Owl"))
		} else {
			wantSame(t, got, are(question))
		}
	}
}

func TestTheOrderOfOptionsGivesNothingAway(t *testing.T) {
	first := map[string]int{}
	for i := range 300 {
		got := strings.Split(withOptions(fmt.Sprint("Number ", i), "A", are("A", "All of the above", "B", "C")), "\n• ")
		first[got[1]]++
		wantSame(t, got[4], "All of the above")
	}
	if min(first["A"], first["B"], first["C"]) < 70 {
		t.Errorf("these came first: %v", first)
	}
}

const kahoot = ",Quiz template,,,,,,\n,,,,,,,\n" +
	",Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters," +
	"Answer 3 - max 75 characters,Answer 4 - max 75 characters," +
	`"Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",Correct answer(s) - choose at least one` + "\n"

func TestMultipleChoice(t *testing.T) {
	wantReadings(t, map[string]reading{
		"Kahoot": {
			kahoot + lines(
				"1,What is 1 + 1?,4,3,2,1,20,3",
				`2,Name a bird,Owl,Eel,Auk,,20,"1,3"`,
				"3,Owls hoot,False,True,,,20,2",
				"4,,,,,,,",
			),
			are("1.1.1 Category 1 200: What is 1 + 1? = 2", "1.1.2 Category 1 400: Name a bird\n• Auk\n• Owl\n• Eel = Owl / Auk",
				"1.1.3 Category 1 600: Owls hoot\nTrue / False = True"),
			are("asked without them (1)"),
		},
		"letters": {
			lines(
				"Topic,Question,A,B,C,Answer",
				"Birds,It hoots,Eel,Owl,Auk,B",
				"Birds,It coos,Dove,Owl,Auk,Dove",
			),
			twoBirds,
			are("asked without them (2)"),
		},
		"numbers among numbers": {
			lines("Topic,Q,Option 1,Option 2,Answer", "Sums,2 + 2,2,4,2", "Sums,Who hoots?,Owl,Eel,1"),
			are("1.1.1 Sums 200: 2 + 2 = 4", "1.1.2 Sums 400: Who hoots? = Owl"), are("without them"),
		},
		"a number that could be either": {
			lines("Topic,Q,Option 1,Option 2,Answer", "Sums,1 + 1,2,4,2"),
			are("1.1.1 Sums 200: 1 + 1 = 2"), are("as it stands: line 2", "without them"),
		},
		"wrong answers": {
			lines("Topic,Question,Correct,Wrong 1", "Birds,Which of these hoots?,Owl,Eel"),
			are("1.1.1 Birds 200: " + withOptions("Which of these hoots?", "Owl", are("Eel", "Owl")) + " = Owl"), nil,
		},
	})
	wantRefusals(t, fault.Invalid, map[string]string{"Line 4 (Correct answer(s)": kahoot + "1,It hoots,Owl,Eel,,,20,4"})
}

func trivia(encode func(string) string) string {
	return fmt.Sprintf(`{"response_code":0,"results":[{"type":%q,"difficulty":%q,"category":%q,"question":%q,`+
		`"correct_answer":%q,"incorrect_answers":[%q]}]}`,
		encode("boolean"), encode("easy"), encode("Maths & More"), encode("π isn't 1 + 2."), encode("True"), encode("False"))
}

func TestOpenTriviaInEachOfItsEncodings(t *testing.T) {
	for _, encode := range []func(string) string{
		strings.NewReplacer("&", "&amp;", "'", "&#039;", "π", "&pi;").Replace,
		url.QueryEscape,
		func(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") },
		func(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) },
	} {
		wantSame(t, sketch(mustRead(t, trivia(encode))), are("1.1.1 Maths & More 200: π isn't 1 + 2.\nTrue / False = True"))
	}
}
