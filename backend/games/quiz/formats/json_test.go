package formats

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"
	"time"

	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
)

const (
	owlSides = `"clue": {"type": "TEXT", "text": "It hoots", "mediaId": null}, "answer": {"text": "Owl"}`
	owlClue  = `{"id": "a", "row": 1, "customValue": null, "buzzerMode": null, ` + owlSides + `}`
)

// boardFile has its categories on line 3.
func boardFile(categories ...string) string {
	return `{"format": "cluejack-board", "v": 1, "exportedAt": 1, "media": {}, "missingMedia": [],
		"board": {"id": "b", "name": "Aviary", "content": {"categories": [
		` + strings.Join(categories, ",") + `]}}}`
}

func category(clues ...string) string { return categoryAt(1, 1, clues...) }

func categoryAt(round, position int, clues ...string) string {
	return fmt.Sprintf(`{"round": %d, "position": %d, "title": "Birds", "clues": [%s]}`,
		round, position, strings.Join(clues, ","))
}

func owlWith(fields string) string { return `{"row": 1, ` + fields + `, ` + owlSides + `}` }

func TestJSONIsRead(t *testing.T) {
	want := content.Board{Name: "Aviary", Settings: content.DefaultSettings()}
	owl := content.Clue{Question: text("It hoots"), Answer: text("Owl")}
	want.Finals[0] = content.Final{Heading: content.Heading{Title: "Birds"}, Clue: owl}
	owl.CustomValue, owl.Wager, owl.BuzzerMode = 50, true, content.Manual
	want.Rounds[1].Categories[5] = content.Category{Heading: want.Finals[0].Heading, Clues: [5]content.Clue{owl}}

	got := mustRead(t, "\uFEFF"+boardFile(
		categoryAt(2, 6, owlWith(`"customValue": 50, "isDailyDouble": true, "buzzerMode": "manual"`)),
		categoryAt(4, 1, owlClue),
	))
	wantSame(t, got.Board, want)
	wantWarnings(t, got.Warnings)
}

func TestJSONRefusalsNameThePlace(t *testing.T) {
	good := boardFile(category(owlClue))
	wantRefusals(t, fault.Invalid, map[string]string{
		"Line 3: The file is damaged": good[:len(good)-9],
		"version 2":                   strings.Replace(good, `"v": 1`, `"v": 2`, 1),
		`no "board"`:                  `{"format": "cluejack-board", "v": 1}`,
		"Board (finalVariant)":        strings.Replace(good, `"content": {`, `"content": {"finalVariant": "x",`, 1),
		"Line 3 (row): This must be a whole number": boardFile(category(`{"row": "1"}`)),
		"21 categories":                              boardFile(strings.Repeat("{},", 20) + "{}"),
		"Round 1, Category 1: A category has 6":      boardFile(category("{},{},{},{},{},{}")),
		"Board (round)":                              boardFile(categoryAt(5, 1)),
		"Final (position)":                           boardFile(categoryAt(4, 3)),
		"Round 1, Category 1: Two categories":        boardFile(category(), category()),
		"Final (row)":                                boardFile(categoryAt(4, 1, `{"row": 2}`)),
		"Clue 1: This place is taken":                boardFile(category(owlClue, owlClue)),
		"Clue 1 (customValue)":                       boardFile(category(owlWith(`"customValue": 0`))),
		"Clue 1 (parts)":                             boardFile(category(owlWith(`"parts": [{"text": "a"}]`))),
		"Round 1, Category 1, Clue 1 (answer.type):": boardFile(category(`{"row": 1, "answer": {"type": "SMELL"}}`)),
	})
}

func TestWhatJSONLosesIsWarnedOf(t *testing.T) {
	const parts = `"parts": [{"text": "a"}, {"text": "b"}]`
	twoPart := func(category string) string { return `{"twoPart": true, ` + category[1:] }
	for want, other := range map[string]string{
		"Final (ballpark): The Final cannot":    categoryAt(4, 1, owlWith(`"ballpark": 3`)),
		"Final (reveal): The Final cannot":      categoryAt(4, 1, owlWith(`"reveal": "zoom"`)),
		"Final (twoPart)":                       twoPart(categoryAt(4, 1, owlClue)),
		"Final B: The board has a Classic":      categoryAt(4, 2, owlClue),
		"Round 3: This round is switched off":   categoryAt(3, 1, owlClue),
		"(parts): Parts and their labels need":  categoryAt(2, 1, owlWith(parts)),
		"(twoPart): Clue 1 lacks a part":        twoPart(categoryAt(2, 1, owlClue)),
		"skipped, starting with “isDailyDoubl”": categoryAt(2, 1, owlWith(`"isDailyDoubl": true`)),
	} {
		wantWarnings(t, mustRead(t, boardFile(category(owlClue), other)).Warnings, want)
	}
}

func TestEmbeddedMedia(t *testing.T) {
	var wide bytes.Buffer
	if err := png.Encode(&wide, image.NewGray(image.Rect(0, 0, 4000, 2))); err != nil {
		t.Fatal(err)
	}
	clue := func(row int, medium, key string) string {
		return fmt.Sprintf(`{"row": %d, "clue": {"type": %q, "mediaId": %q}, "answer": {"text": "Owl"}}`, row, medium, key)
	}
	file := boardFile(category(
		clue(1, "IMAGE", "owl"), clue(2, "IMAGE", "owl"), clue(3, "AUDIO", "owl"),
		clue(4, "IMAGE", "torn"), clue(5, "VIDEO", "gone"),
	))
	got := mustRead(t, strings.Replace(file, `"media": {}`, fmt.Sprintf(
		`"media": {"owl": {"contentType": "text/html", "data": %q}, "torn": {"data": "?"}, "spare": {}}`,
		base64.StdEncoding.EncodeToString(wide.Bytes())), 1))

	if len(got.Media) != 1 || got.Media[0].Type != "image/png" || bytes.Equal(got.Media[0].Data, wide.Bytes()) {
		t.Fatalf("got %d files, want one PNG, scaled down", len(got.Media))
	}
	wantSame(t, got.Board.Clue(content.Slot{Row: 1}).Question, content.Side{Medium: content.Image, Media: got.Media[0].ID})
	wantSame(t, Count(&got.Board), Counts{Rounds: 1, Categories: 1, Clues: 5, Media: 2, MediaWanted: 5})
	wantWarnings(t, got.Warnings,
		"Clue 3 (clue): This clue plays without its sound", "“torn” is damaged", "“gone” did not come", "“spare”")

	written, err := WriteJSON(&got.Board, got.Media, time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	again := mustRead(t, string(written))
	wantSame(t, again.Board, got.Board)
	wantSame(t, again.Media, got.Media)
}
