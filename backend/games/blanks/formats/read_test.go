package formats_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"parlor/backend/fault"
	"parlor/backend/games/blanks/content"
	"parlor/backend/games/blanks/formats"
	"parlor/backend/library"
	"parlor/backend/library/sheet"
)

func source(name, text string) library.Source { return library.Source{Name: name, Data: []byte(text)} }

// zipped takes each file's name, and then its text.
func zipped(files ...string) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for i := 0; i < len(files); i += 2 {
		entry, _ := archive.Create(files[i]) // A buffer takes everything.
		fmt.Fprint(entry, files[i+1])
	}
	_ = archive.Close()
	return out.String()
}

func read(t *testing.T, from library.Source) formats.Import {
	t.Helper()
	imported, err := formats.Read(from)
	if err != nil {
		t.Fatalf("%s was refused: %v", from.Name, err)
	}
	return imported
}

func want[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

// cards writes a deck as "question/takes | question/takes || answer | answer".
func cards(deck content.Deck) string {
	var questions []string
	for _, question := range deck.Questions {
		questions = append(questions, fmt.Sprint(question.Text, "/", question.Takes()))
	}
	return strings.TrimSpace(strings.Join(questions, " | ") + " || " + strings.Join(deck.Answers, " | "))
}

func warnings(imported formats.Import) (said []string) {
	for _, warning := range imported.Warnings {
		said = append(said, warning.String())
	}
	return said
}

const picnic = "Well, I packed ____./1 | Who rang?/1 || a damp kite | jam, mostly | Öl"

// samples all hold the picnic's cards.
var samples = map[string]string{
	"own.deck.json": `{"name": "picnic", "title": "Picnic", "questions": [{"text": "Well, I packed ____.", "blanks": 1},
		{"text": "Who rang?", "blanks": 1}], "answers": ["a damp kite", "jam, mostly", "Öl"]}`,
	"typed by hand.json": "\uFEFF// mine\r\n{questions: ['Well, I packed ____.', 'Who rang?',],\r\n" +
		"answers: [{text: ' a damp kite '}, 'jam, mostly', '\\u00d6l']} // the end",
	"compact.json": `{"white": ["Öl", "a damp kite", "jam, mostly"], "black": [{"text": "Well, I packed ____.", "pick": 1},
		{"text": "Who rang?", "pick": 1}], "packs": [{"name": "One", "white": [1, 2], "black": [0], "official": true},
		{"name": "Two", "white": [2, 0], "black": [1]}]}`,
	"compact by key.json": `{"white": ["a **damp** kite", "jam, _mostly_", "&Ouml;l"], "black": [{"text":
		"_Well_, I packed ____.", "pick": 1}, {"text": "Who<br>rang?", "pick": 1}],
		"metadata": {"one": {"name": "One", "white": [0, 1, 2], "black": [0, 1]}}}`,
	"full.json": `[{"name": "One", "white": [{"text": "a damp kite", "pack": 0}, {"text": "jam, mostly", "pack": 0}],
		"black": [{"text": "Well, I packed ____.", "pick": 1, "pack": 0}], "official": true},
		{"name": "Two", "white": [{"text": "Öl", "pack": 1}], "black": [{"text": "Who\\nrang?", "pick": 1, "pack": 1}]}]`,
	"many.deck.json5": `/* A deck */ {name: "Picnic", language: "en", calls: [
		[["Well,"], [{text: "I packed ", style: "Em"}, {transform: "Capitalize"}, "."]], [["Who rang?"]],
		], responses: ["a damp kite", "jam, mostly", "Öl"]}`,
	"crcast.json": `{"error": 0, "name": "Picnic", "watermark": "AB12C", "calls": [{"text": ["Well, I packed ", "."]},
		{"text": ["Who rang?"]}], "responses": [{"text": ["a damp kite"]}, {"text": ["jam, mostly"]}, {"text": ["Öl"]}]}`,
	"crcast's own.json": `{"deck": {"name": "Picnic", "blacks": [{"text": "Well, I packed ____."}, {"text": "Who rang?"}],
		"whites": [{"text": "a damp kite"}, {"text": "jam, mostly"}, {"text": "Öl"}]}}`,
	"named.csv":    "Question,Answer\n\"Well, I packed ____.\",a damp kite\nWho rang?,\"jam, mostly\"\n,Öl\n",
	"swapped.csv":  "White cards;Black cards\r\na damp kite;Well, I packed ____.\r\njam, mostly;Who rang?\r\n\xd6l;\r\n",
	"unnamed.csv":  "\"Well, I packed ____.\",a damp kite\nWho rang?,\"jam, mostly\"\n,Öl\n",
	"spaced.csv":   "\"Well, I packed ____.\", a damp kite\nWho rang?, \"jam, mostly\"\n, Öl\n",
	"Pasted cells": "a damp kite\tWell, I packed ____.\njam, mostly\tWho rang?\nÖl\n",
	"typed.csv": "Type,Text\nblack,Well, I packed ____.\n" +
		"white,a damp kite\nWhite,jam, mostly\nQ,Who rang?\nanswer,Öl\n",
	"type last.tsv": "Well, I packed ____.\tPrompt\nWho rang?\tPrompt\n" +
		"a damp kite\tResponse\njam, mostly\tResponse\nÖl\tA\n",
	"column.csv": "\"Well, I packed ____.\"\nWho rang?\na damp kite\n\"jam, mostly\"\nÖl\n",
	"mixed.txt":  "a damp kite\nWell, I packed ____.\n\njam, mostly\nWho rang?\nÖl",
	"headed.txt": "# Picnic\nQuestions:\n1. Well, I packed ____.\n2. Who rang?\n" +
		"[Answers]\n- a damp kite\n- jam, mostly\n- Öl",
	"bare.txt": "Black cards\nWell, I packed ____.\nWho rang?\n\nWhite cards\na damp kite\njam, mostly\nÖl\n",
	"texts.zip": zipped(
		"p/black.txt", "Well, I packed ____.\nWho rang?", "p/white.txt", "a damp kite\njam, mostly\nÖl"),
}

func TestEveryLayoutGivesTheSameCards(t *testing.T) {
	for name, text := range samples {
		imported := read(t, source(name, text))
		want(t, name, cards(imported.Decks[0]), picnic)
		want(t, name+"'s warnings", warnings(imported), nil)
		want(t, name+" is one variant", len(imported.Decks) == 1 && !imported.Decks[0].IsExtension(), true)
		want(t, name+" is claimed", formats.Claim(source(name, text)) >= library.Likely, true)
	}
}

func TestAWorkbookIsReadLikeACSV(t *testing.T) {
	book, err := sheet.WriteWorkbook("Cards", [][]string{
		{"Questions", "Answers"}, {"Well, I packed ____.", "a damp kite"}, {"Who rang?", "jam, mostly"}, {"", "Öl"},
	})
	want(t, "the error of writing it", err, nil)
	want(t, "the cards", cards(read(t, source("picnic.xlsx", string(book))).Decks[0]), picnic)
}

func TestBlanksAreCounted(t *testing.T) {
	for text, cardsWanted := range map[string]string{
		`[{"text": "Write a poem.", "blanks": 3}, {"text": "_ and __", "blanks": "2"}]`: "Write a poem./3 | _ and __/2 ||",
		`{calls: [[[{}, {}, "!"]]], responses: []}`:                                     "____ ____!/2 ||",
		`{"calls": [{"text": ["", "", "!"]}], "responses": []}`:                         "____ ____!/2 ||",
		`{"black": [{"text": "Visit _.org/_.", "pick": 2}], "white": []}`:               "Visit _.org/_./2 ||",
		"black,white,pick\nWrite a poem.,a pun,3":                                       "Write a poem./3 || a pun",
	} {
		want(t, text, cards(read(t, source("file", text)).Decks[0]), cardsWanted)
	}
}

func TestNothingIsLeftOutInSilence(t *testing.T) {
	for _, c := range []struct{ text, cards, warning string }{
		{
			`{"calls": [], "responses": [{"text": ["[img]https://example.org/a.png[/img]"]}, {"text": ["a pun"]}]}`, "|| a pun",
			"Answer 1: This card has a picture, and was left out. “[img]https://example.org/a.png[/img]”",
		},
		{`{"answers": ["a pun", {"image": "a.png"}]}`, "|| a pun", "Answer 2: This is not a card with a text"},
		{
			`{"white": ["a pun"], "packs": [{"name": "One", "white": [0, 7]}]}`, "|| a pun",
			"One, Answer 2: The file has no card with this number, so it was left out. “7”",
		},
		{`[{"text": "_ and _", "blanks": 1}]`, "_ and _/2 ||", "takes 2 cards, and not 1 as the file says"},
		{`{calls: [[[{}, " is ", {index: 0}]]]}`, "____ is ____/2 ||", "takes 2 cards, and not 1"},
		{`{"theme": "pigs", "answers": ["a pun"]}`, "|| a pun", "no theme called “pigs”"},
		{`{"description": "` + strings.Repeat("é", 301) + `", "answers": ["a pun"]}`, "|| a pun", "cut to 300 characters"},
		{"My cards\nblack,white\nWhy _?,a pun", "Why _?/1 || a pun", "Row 1: This was taken for a title"},
		{"Domande,Risposte\nWhy _?,a pun\nWho?,jam", "Why _?/1 | Who?/1 || a pun | jam", "Row 1: This was taken for a title"},
		{"black,white,author\nWhy _?,a pun,Ada\n,jam,Bo", "Why _?/1 || a pun | jam", "Column C: The column “author”"},
		{"black,white\nWhy _?,jam, mostly", "Why _?/1 || jam", "Row 2: This stands beside the two columns"},
		{"type,text\nblack,Why _?\nwhite,jam\nwite,a pun", "Why _?/1 || jam | a pun", "put with the answers"},
		{zipped("a.json", `{"answers": ["a pun"]}`, "notes.txt", "Have\nfun"), "|| a pun", "notes.txt: This file is not"},
	} {
		imported := read(t, source("file", c.text))
		want(t, c.text, cards(imported.Decks[0]), c.cards)
		if said := warnings(imported); len(said) != 1 || !strings.Contains(said[0], c.warning) {
			t.Errorf("%s: the warnings are %q, want %q", c.text, said, c.warning)
		}
	}
}

func TestCardsThatCannotBePlayedStay(t *testing.T) {
	from := source("a.json", `{"questions": [{"text": "Hm", "blanks": 9}], "answers": ["jam", "Jam.", ""]}`)
	deck := read(t, from).Decks[0]
	want(t, "the cards", cards(deck), "Hm/9 || jam | Jam. |")
	want(t, "the findings", len(deck.Review()), 3)
}

func TestRefusalsNameTheirCause(t *testing.T) {
	tooMany := strings.Repeat(`"a",`, content.MaxCards) + `"a"`
	for _, c := range []struct{ text, cause string }{
		{" \n", "This file is empty."},
		{"\x00\x01\x02\xff\x00\x00", "not a deck"},
		{"<!DOCTYPE html>\n<p>Hello\n<p>there", "not a deck"},
		{`{"format": "cluejack-board", "v": 1}`, "not a deck"},
		{"Category,Question,Answer\nBirds,Who hoots?,Owl", "looks like a quiz board"},
		{"{\"answers\": [\n\"a\"\n\"b\"]}", "Line 3: This JSON file is damaged"},
		{`{"answers": ["a", "b`, "cut short"},
		{`{"calls": [], "responses": []}`, "no cards"},
		{`{"calls": [], "responses": ["[img]a.png[/img]"]}`, "has a picture"},
		{`{"answers": [` + tooMany + `]}`, "more than 50000 cards"},
		{`[{"white": [` + strings.Repeat("[],", 400_000) + `[]]}]`, "more than 50000 cards"},
		{strings.Repeat("jam\n", content.MaxCards+1), "more than 50000 cards"},
		{"black,white\n" + strings.Repeat("_,jam\n", content.MaxCards/2+1), "more than 50000 cards"},
		{strings.Repeat("a", formats.MaxBytes+1), "more than 16 MB"},
		{strings.Repeat("a", library.MaxBody+1), "more than 8 MB"},
		{zipped("owl.png", "pixels"), "There is no deck in here"},
		{zipped("a/questions.json", `["Why _?"]`, "a/answers.json", `["a",`), "a/answers.json: This JSON file is cut short"},
		{zipped("a.json", `{"answers": ["a"]}`)[:60], "damaged"},
	} {
		_, err := formats.Read(source("file", c.text))
		if err == nil || !strings.Contains(fault.Of(err).Message, c.cause) {
			t.Errorf("%.60q: the error is %v, want %q", c.text, err, c.cause)
		}
	}
}

func TestPacksAndTheRoleAreChosen(t *testing.T) {
	from := source("compact.json", samples["compact.json"])
	want(t, "the notes", read(t, from).Reading.Notes,
		[]string{"Cards that the packs repeat are taken once, which saves 1."})

	from.Choices = map[string]string{formats.ChoosePacks: "2", formats.ChooseRole: formats.AsExtension}
	imported := read(t, from)
	want(t, "the cards", cards(imported.Decks[0]), "Who rang?/1 || jam, mostly | Öl")
	want(t, "the name", imported.Decks[0].Name, "Two")
	want(t, "what it goes with", imported.Decks[0].Extends, []string{content.Base})
	want(t, "the packs", imported.Reading.Packs, []formats.Pack{
		{Name: "One", Official: true, Questions: 1, Answers: 2}, {Name: "Two", Questions: 1, Answers: 2, Chosen: true},
	})
	for choice, cause := range map[string]string{formats.NoPacks: "at least one pack", "3": "from 1 to 2"} {
		from.Choices[formats.ChoosePacks] = choice
		refused, err := formats.Read(from)
		want(t, "refusing "+choice, err != nil && strings.Contains(err.Error(), cause), true)
		want(t, "the packs that are still offered", len(refused.Reading.Packs), 2)
	}
}

func TestFewerPacksFitWhereAllDoNot(t *testing.T) {
	var packs []string
	for p := range 3 {
		answers := make([]string, content.MaxCards/2)
		for i := range answers {
			answers[i] = fmt.Sprintf(`"%d %d"`, p, i)
		}
		packs = append(packs, `{"white": [`+strings.Join(answers, ",")+`]}`)
	}
	from := source("full.json", "["+strings.Join(packs, ",")+"]")
	_, err := formats.Read(from)
	want(t, "all are too many", fault.Is(err, fault.TooLarge), true)
	from.Choices = map[string]string{formats.ChoosePacks: "1,3"}
	want(t, "the answers of two", len(read(t, from).Decks[0].Answers), content.MaxCards)
}

func TestADataFolderGivesEachDeckItsNameAndItsPlace(t *testing.T) {
	imported := read(t, source("data.zip", zipped(
		"data/extensions/rain/questions.json", `{"name": "rain", "title": "Rain", "questions": [{"text": "Wet _"}]}`,
		"data/extensions/rain/answers.json", `{"name": "rain", "title": "Rain", "answers": ["a puddle"]}`,
		"data/extensions/oars/answers.json", `{"title": "Oars", "variants": ["sea", "base"], "answers": ["an oar"]}`,
		"data/variants/sea/questions.json", `[{"text": "Ahoy, _", "blanks": 1}]`,
		"data/variants/sea/answers.json", `["a gull"]`,
		"data/base-questions.json", `[{"text": "Why _?", "blanks": 1}]`,
		"data/base-answers.json", `{"name": "basis", "title": "The Basics", "answers": ["jam"]}`,
	)))
	var decks []string
	for _, deck := range imported.Decks {
		decks = append(decks, fmt.Sprintln(deck.Name, formats.Named(deck, deck.Name).Key, deck.Extends, cards(deck)))
	}
	want(t, "the decks", decks, []string{
		"The Basics base [] Why _?/1 || jam\n", "Sea sea [] Ahoy, _/1 || a gull\n",
		"Oars oars [sea base] || an oar\n", "Rain rain [base] Wet _/1 || a puddle\n",
	})
	want(t, "the warnings", warnings(imported), nil)
}

func TestNoDeckBecomesTheBaseByItsName(t *testing.T) {
	for _, from := range []library.Source{
		source("base.txt", "Why _?\njam"), source("x.json", `{"name": "Base", "calls": [], "responses": ["jam"]}`),
	} {
		deck := read(t, from).Decks[0]
		want(t, "the key of "+from.Name, formats.Named(deck, deck.Name).Key, "base-deck")
	}
}

func FuzzRead(f *testing.F) {
	for name, text := range samples {
		f.Add(name, []byte(text))
	}
	f.Fuzz(func(t *testing.T, name string, data []byte) {
		imported, err := formats.Read(library.Source{Name: name, Data: data})
		if fault.Is(err, fault.Internal) || (err == nil && len(imported.Decks) == 0) {
			t.Fatalf("%d decks, and the error %v", len(imported.Decks), err)
		}
		for _, deck := range imported.Decks {
			deck = formats.Named(deck, deck.Name)
			want(t, "the error of checking", deck.Check(), nil)
			want(t, "the cards after an export", cards(roundTrip(t, &deck, formats.AsJSON)), cards(deck))
		}
	})
}
