package server

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlor/backend/games/blanks/content"
	"parlor/backend/library"
	"parlor/backend/store/storetest"
	"parlor/boards"
)

const (
	someQuestions = `{"name": "sea", "title": "At Sea", "questions": [{"text": "Ahoy, ____!", "blanks": 1}]}`
	someAnswers   = `{"name": "sea", "title": "At Sea", "answers": ["a gull", "wet rope"]}`
)

func newLibrary(t *testing.T) *library.Library {
	shelf, err := openLibrary(storetest.Open(t, t.TempDir()), Config{Offline: true})
	if err != nil {
		t.Fatal(err)
	}
	return shelf
}

func drop(shelf *library.Library, name, text string) library.Offer {
	shelf.Offer(name, strings.NewReader(text), -1)
	return shelf.Offers()[len(shelf.Offers())-1]
}

func storedDeck(t *testing.T, shelf *library.Library, id string) (deck content.Deck) {
	t.Helper()
	document, err := shelf.Document(id)
	if err != nil || json.Unmarshal(document.Body, &deck) != nil {
		t.Fatalf("the deck cannot be read: %v", err)
	}
	return deck
}

func TestEachFileGoesToItsGame(t *testing.T) {
	shelf := newLibrary(t)
	for _, c := range []struct {
		name, text, kind string
		either           bool
		problem          string
	}{
		{"a.csv", "Category,Question,Answer\nSaws,A stitch in ____,time\nSaws,Look before you ____,leap", "quiz", false, ""},
		{"a.csv", "Birds,It ____ at night,hoots\nBirds,It ____ at dawn,crows", "quiz", false, ""},
		{"a.csv", "Question,Answer\nWho hoots?,An owl\nWho crows?,A cock", "quiz", true, ""},
		{"a.csv", "The capital of Peru is ____,Lima\nThe capital of Cuba is ____,Havana", "quiz", true, ""},
		{"a.txt", "Who hoots?, Owl\nWho crows?, Cock\nA cow says ____, Moo", "quiz", true, ""},
		{"a.csv", "Red, white, blue\tFrance\nRed, white, red\tAustria", "quiz", true, ""},
		{"a.csv", "round,cat,row,clueText,correctResponse\n1,Letters,1,Q,A", "quiz", false, ""},
		{"a.csv", "Colour,Black,White\n100,A crow,A swan\n200,Coal,Snow", "quiz", false, ""},
		{"questions.json", `{"questions": [{"text": "Who hoots?", "answer": "Owl"}]}`, "quiz", false, ""},
		{"a.json", `[{"question": "Who hoots?", "answer": "Owl", "answers": ["Owl", "Cow"]}]`, "quiz", false, ""},
		{"a.json", `{"format": "cluejack-board", `, "", false, "JSON"},
		{"a.csv", "", "", false, "This file is empty"},

		{"a.csv", "Question,Answer\nI lost ____.,a damp kite\nI found ____.,jam", "blanks", true, ""},
		{"a.csv", "Question,Answer\nWho rang?,Elvis\n,Jam\n,Bees", "blanks", true, ""},
		{"a.csv", "type,text\nquestion,Who rang?\nanswer,Elvis", "blanks", true, ""},
		{"a.txt", "Well, I lost ____.\nOh, dear, ____!\njam", "blanks", true, ""},
		{"a.txt", "a damp kite\njam\nbees", "blanks", true, ""},
		{"questions.json", someQuestions, "blanks", false, ""},
		{"a.json", `[{"text": "Ahoy, ____!", "blanks": 1}]`, "blanks", false, ""},
		{"a.json", someQuestions[:len(someQuestions)-2], "", false, "This JSON file is cut short"},
		{"a.txt", strings.Repeat("jam\n", content.MaxCards+1), "blanks", true, "more than 50000 cards"},
	} {
		o := drop(shelf, c.name, c.text)
		if o.Kind != c.kind || (o.Kinds != nil) != c.either || (o.Problem == "") != (c.problem == "") ||
			!strings.Contains(o.Problem, c.problem) {
			t.Errorf("%.80q is of the kind %q among %q, with the problem %q", c.text, o.Kind, o.Kinds, o.Problem)
		}
		shelf.Decline(o.ID)
	}
	names, _ := fs.Glob(boards.Files, "*")
	for _, name := range names {
		data, _ := fs.ReadFile(boards.Files, name)
		if o := drop(shelf, name, string(data)); o.Kind != "quiz" || o.Kinds != nil || o.Problem != "" {
			t.Errorf("%s is of the kind %q among %q, with the problem %q", name, o.Kind, o.Kinds, o.Problem)
		}
	}
}

func TestTheHostCanTakeAFileForTheOtherGame(t *testing.T) {
	shelf := newLibrary(t)
	o := drop(shelf, "a.csv", "Question,Answer\nWho rang?,Elvis")
	_ = shelf.Choose(o.ID, map[string]string{library.ChooseKind: "blanks"})
	if err := shelf.Accept(o.ID, "Base"); err != nil {
		t.Fatal(err)
	}
	if deck := storedDeck(t, shelf, o.ID); deck.Key != "base-deck" || !slices.Equal(deck.Answers, []string{"Elvis"}) {
		t.Errorf("the deck is %+v", deck)
	}
}

func TestTwoHalvesBecomeOneDeckInEitherOrderAndOnlyWithEachOther(t *testing.T) {
	shelf := newLibrary(t)
	halves := [][2]string{{"questions.json", someQuestions}, {"answers.json", someAnswers}}
	for range 2 {
		slices.Reverse(halves)
		first := drop(shelf, halves[0][0], halves[0][1])
		stranger := drop(shelf, halves[1][0], strings.ReplaceAll(halves[1][1], "sea", "land"))
		for range 2 { // Some systems report a drop twice.
			drop(shelf, halves[1][0], halves[1][1])
		}
		if err := shelf.Accept(first.ID, "Sea"); err != nil || len(shelf.Offers()) != 1 {
			t.Fatalf("error %v, and there wait %+v", err, shelf.Offers())
		}
		if deck := storedDeck(t, shelf, first.ID); deck.Key != "sea" || len(deck.Questions) != 1 || len(deck.Answers) != 2 {
			t.Errorf("the deck is %+v", deck)
		}
		shelf.Decline(stranger.ID)
	}
}

func TestAFolderGivesSeveralDecksUnderTheirOwnNames(t *testing.T) {
	shelf, dir := newLibrary(t), t.TempDir()
	for name, text := range map[string]string{
		"variants/sea/questions.json": someQuestions, "variants/sea/answers.json": someAnswers,
		"extensions/oars/answers.json": `["an oar"]`, "extensions/more/answers.json": `{"title": "Oars", "answers": ["a"]}`,
		"node_modules/x/answers.json": `["unseen"]`,
	} {
		_ = os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700)
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	before, _ := shelf.List()
	shelf.OfferPath(dir)
	if o := shelf.Offers()[0]; shelf.Accept(o.ID, o.Name) != nil {
		t.Fatalf("it was refused: %s", o.Problem)
	}
	entries, _ := shelf.List()
	var names []string
	for _, entry := range entries {
		if !slices.ContainsFunc(before, func(old library.Entry) bool { return old.ID == entry.ID }) {
			names = append(names, entry.Name)
		}
	}
	if !slices.Equal(names, []string{"At Sea", "Oars", "Oars (imported)"}) {
		t.Errorf("the new decks are %q", names)
	}
}

func TestReplacingADecksCardsKeepsItsKey(t *testing.T) {
	shelf := newLibrary(t)
	old := drop(shelf, "answers.json", someAnswers)
	_ = shelf.Accept(old.ID, "Sea")
	if err := shelf.Replace(drop(shelf, "new.txt", "Why ____?\njam").ID, old.ID); err != nil {
		t.Fatal(err)
	}
	if deck := storedDeck(t, shelf, old.ID); deck.Key != "sea" || deck.Name != "Sea" || deck.Answers[0] != "jam" {
		t.Errorf("the deck is %+v", deck)
	}
}
