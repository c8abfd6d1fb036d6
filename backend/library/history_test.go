package library

import (
	"fmt"
	"reflect"
	"testing"
	"testing/fstest"
	"time"

	"parlor/backend/fault"
	"parlor/backend/store"
	"parlor/backend/store/storetest"
)

// A desk is one note in a library whose clock stands still until it is moved.
type desk struct {
	*Library
	t     *testing.T
	id    string
	clock time.Time
}

func newDesk(t *testing.T) *desk {
	l, err := Open(storetest.Open(t, t.TempDir()), Format{
		Kind: "note", Bundled: fstest.MapFS{},
		Outline: func([]byte) (any, error) { return "", nil },
		Blank:   func() (string, []byte) { return "Note", []byte("blank") },
		Rename:  func(body []byte, _ string) ([]byte, error) { return body, nil },
		Inspect: func(body []byte, _ func(string) bool) (Inspected, error) {
			return Inspected{Name: "Note", Body: body}, nil
		},
		Changes: func(before, after []byte) []string { return []string{string(before) + ">" + string(after)} },
	})
	if err != nil {
		t.Fatal(err)
	}
	d := &desk{Library: l, t: t, clock: time.Now()}
	l.now = func() time.Time { return d.clock }
	if d.id, err = l.Create("note"); err != nil {
		t.Fatal(err)
	}
	return d
}

func (d *desk) write(after time.Duration, edit Edit) {
	d.t.Helper()
	opened, _ := d.Open(d.id)
	d.clock, edit.Revision = d.clock.Add(after), opened.Revision
	if _, err := d.Save(d.id, edit); err != nil {
		d.t.Fatal(err)
	}
}

func by(author, text string) Edit { return Edit{Author: author, Body: []byte(text)} }

func (d *desk) wantHistory(want ...string) {
	d.t.Helper()
	versions, err := d.Versions(d.id)
	var got []string
	for _, version := range versions {
		got = append(got, version.Changes...)
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		d.t.Errorf("the history is %v (%v), want %v", got, err, want)
	}
}

func TestABurstOfTypingIsOneVersion(t *testing.T) {
	d := newDesk(t)
	d.write(0, by("ada", "a"))
	d.write(time.Second, by("ada", "ab"))
	d.write(time.Second, by("ada", "abc"))
	d.wantHistory("blank>abc")

	d.write(burstGap, by("ada", "rested"))
	d.write(time.Second, by("bo", "other"))
	d.write(time.Second, Edit{Author: "bo", Body: []byte("cleared"), Milestone: true})
	d.write(time.Hour, by("bo", "cleared"))
	d.wantHistory("other>cleared", "rested>other", "abc>rested", "blank>abc")
}

func TestTypingWithoutRestStillMakesVersions(t *testing.T) {
	d := newDesk(t)
	for i := range 40 {
		d.write(10*time.Second, by("ada", fmt.Sprint(i)))
	}
	d.wantHistory("29>39", "blank>29")
}

func TestTheLastTwentyVersionsCanBeRestoredAndThatToo(t *testing.T) {
	d := newDesk(t)
	for i := range 25 {
		d.write(time.Hour, by("ada", fmt.Sprint(i)))
	}
	versions, _ := d.Versions(d.id)
	opened, err := d.Restore(d.id, versions[len(versions)-1].Revision)
	if len(versions) != 1+store.MaxVersions || err != nil || string(opened.Body) != "4" {
		t.Fatalf("of %d versions the oldest is %s (%v)", len(versions), opened.Body, err)
	}
	if opened, err = d.Restore(d.id, versions[0].Revision); err != nil || string(opened.Body) != "24" {
		t.Errorf("what was there before is %s (%v)", opened.Body, err)
	}
}

func TestOnlyAnotherAuthorsSaveStandsInTheWay(t *testing.T) {
	d := newDesk(t)
	opened, _ := d.Open(d.id)
	save := func(author, text string) error {
		_, err := d.Save(d.id, Edit{Revision: opened.Revision, Author: author, Body: []byte(text)})
		return err
	}
	first, again, other := save("ada", "a"), save("ada", "ab"), save("bo", "x")
	if first != nil || again != nil || !fault.Is(other, fault.Stale) {
		t.Errorf("the saves gave %v, %v and %v", first, again, other)
	}
	if err := d.Rename(d.id, "Another"); err != nil || !fault.Is(save("ada", "abc"), fault.Stale) {
		t.Errorf("a save went over a new name (%v)", err)
	}
}
