package server

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/formats"
	"parlor/backend/library"
	"parlor/backend/library/media"
	"parlor/backend/store"
	"parlor/backend/web"
)

// numberedBoard has its number for an answer, and if there is a picture, that for its question.
func numberedBoard(name string, number int, picture string) *content.Board {
	board := &content.Board{Name: name, Settings: content.DefaultSettings()}
	board.Category(wordClue).Title = "Numbers"
	*board.Clue(wordClue) = content.Clue{Question: words("Which?"), Answer: words(fmt.Sprint(number))}
	if picture != "" {
		board.Clue(wordClue).Question = content.Side{Medium: content.Image, Media: picture}
	}
	return board
}

// wantBoard checks that a board has that number, and all of its picture unless that is nil.
func (o *ordeal) wantBoard(opened library.Opened, number int, picture []byte) {
	o.t.Helper()
	var board content.Board
	must(o.t, json.Unmarshal(opened.Body, &board))
	clue := board.Clue(wordClue)
	want(o.t, "the answer in "+board.Name, clue.Answer.Text, fmt.Sprint(number))
	if picture != nil && !bytes.Equal(o.host.request("GET "+opened.Media[clue.Question.Media], nil).body, picture) {
		o.t.Fatalf("%s has lost the picture of number %d", board.Name, number)
	}
}

// editChore saves a board as the editor does. Each save is a version, and has its revision for a number.
type editChore struct {
	o     *ordeal
	board string
	// illustrated has each save follow the upload of a new picture. held is that one's id, once it is acknowledged.
	illustrated bool
	held        string
	revision    int
}

func newEditChore(o *ordeal, illustrated bool) *editChore {
	board := ask[web.Ref](o.host, "POST /api/library", web.Creating{Kind: "quiz"}).ID
	e := &editChore{o: o, board: "/api/library/" + board, illustrated: illustrated, revision: 1}
	e.finishSave()
	return e
}

func (e *editChore) picture(revision int) []byte {
	if !e.illustrated {
		return nil
	}
	return numberedPicture(e.o.t, revision).Data
}

func (e *editChore) advance() error {
	next := e.revision + 1
	if e.illustrated && e.held == "" {
		held, err := attempt[library.Held](e.o.host, "POST /api/media", e.picture(next))
		e.held = held.ID
		return err
	}
	body := encode(e.o.t, numberedBoard(fmt.Sprint("Illustrated: ", e.illustrated), next, e.held))
	edit := library.Edit{Revision: e.revision, Author: "the editor", Body: body, Milestone: true}
	saved, err := attempt[library.Opened](e.o.host, "PUT "+e.board, edit)
	if err != nil {
		return err
	}
	if saved.Revision != next {
		return fmt.Errorf("save %d made revision %d", next, saved.Revision)
	}
	e.revision, e.held = next, ""
	return nil
}

func (e *editChore) finishSave() {
	for before := e.revision; e.revision == before; {
		must(e.o.t, e.advance())
	}
}

func (e *editChore) wantRevision() {
	opened := ask[library.Opened](e.o.host, "GET "+e.board, nil)
	wantSaved(e.o.t, "revisions", opened.Revision, e.revision)
	e.o.wantBoard(opened, opened.Revision, e.picture(opened.Revision))
}

func (e *editChore) audit() {
	if e.wantRevision(); e.held != "" { // Only a board that uses a picture can show that it is there.
		e.finishSave()
		e.wantRevision()
	}
}

func (e *editChore) settle() string {
	e.finishSave()
	versions := ask[[]library.Version](e.o.host, "GET "+e.board+"/versions", nil)
	want(e.o.t, "the number of versions", len(versions), min(e.revision, 1+store.MaxVersions))
	for age, version := range versions {
		want(e.o.t, "a version's revision", version.Revision, e.revision-age)
	}
	// Each restoring pushes the oldest version out, so the oldest goes first.
	for _, version := range slices.Backward(versions[1:]) {
		if version.Revision > 1 {
			restored := ask[library.Opened](e.o.host, fmt.Sprintf("POST %s/versions/%d", e.board, version.Revision), nil)
			e.o.wantBoard(restored, version.Revision, e.picture(version.Revision))
		}
	}
	return fmt.Sprintf("%d saves (with pictures: %t)", e.revision-1, e.illustrated)
}

// importChore imports board after board, each with a picture of its own.
type importChore struct {
	o *ordeal
	// imported are the ids of those that were acknowledged, and accepting the one that was asked for last.
	imported  []string
	accepting string
	audited   int
}

func (c *importChore) picture(number int) media.File { return numberedPicture(c.o.t, 1<<20+number) }

func (c *importChore) advance() error {
	number := len(c.imported)
	name, picture := fmt.Sprint("Shipment ", number), c.picture(number)
	file, err := formats.WriteJSON(numberedBoard(name, number, picture.ID), []media.File{picture}, time.Time{})
	if err != nil {
		return err
	}
	offers, err := attempt[[]library.Offer](c.o.host, "POST /api/imports?name=board.cluejack.json", file)
	if err != nil {
		return err
	}
	c.accepting = offers[0].ID
	if _, err = attempt[any](c.o.host, "POST /api/imports/"+c.accepting, web.Naming{Name: name}); err == nil {
		c.imported = append(c.imported, c.accepting)
	}
	return err
}

func (c *importChore) audit() {
	listed := ask[[]struct{ ID string }](c.o.host, "GET /api/library?q=shipment", nil)
	wantSaved(c.o.t, "imports", len(listed), len(c.imported))
	if len(listed) > len(c.imported) { // The host sees it in the library, and does not drop the file again.
		c.imported = append(c.imported, c.accepting)
	}
	for ; c.audited < len(c.imported); c.audited++ {
		opened := ask[library.Opened](c.o.host, "GET /api/library/"+c.imported[c.audited], nil)
		c.o.wantBoard(opened, c.audited, c.picture(c.audited).Data)
	}
}

func (c *importChore) settle() string {
	c.audited = 0
	c.audit()
	return fmt.Sprintf("%d imports", len(c.imported))
}
