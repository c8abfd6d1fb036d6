package store

import (
	"os"
	"testing"
	"time"
)

func TestOnlyMediaThatNothingUsesAreCollected(t *testing.T) {
	s := open(t, t.TempDir())
	ids := map[string]string{}
	using := func(user string) []byte {
		ids[user] = addPicture(t, s, user)
		return []byte(`{"side":{"media":"` + ids[user] + `"}}`)
	}
	for _, user := range []string{"a board", "the bin", "a version", "a backup"} {
		must(t, s.AddDocument(Document{ID: user, Body: using(user)}))
	}
	must(t, s.BackUpDaily(t.Context(), time.Now()))
	must(t, s.AddDocument(Document{ID: "an erased board", Body: using("an erased board")}))
	must(t, s.Revise(Revision{Document: Document{ID: "a version", Revision: 2, Body: []byte("{}")}}))
	must(t, s.Commit(Change{Room: lobby("a"), Steps: [][]byte{using("a game")}}))
	using("nothing")
	for _, id := range []string{"the bin", "a backup", "an erased board"} {
		must(t, s.BinDocument(id))
	}
	must(t, s.EraseDocument("a backup"))
	must(t, s.EraseDocument("an erased board"))
	half, stranger := s.path(mediaFolder, "parlor-1.part"), s.path(mediaFolder, "notes.txt")
	must(t, os.WriteFile(half, nil, 0o600))
	must(t, os.WriteFile(stranger, nil, 0o600))

	wantKept := func(when time.Time, users ...string) {
		t.Helper()
		must(t, s.Collect(t.Context(), when))
		kept, wanted := map[string]bool{}, map[string]bool{}
		for user, id := range ids {
			if exists(s.path(mediaFolder, id)) || s.HasMedia(id) {
				kept[user] = true
			}
		}
		for _, user := range users {
			wanted[user] = true
		}
		want(t, "the media that are kept", kept, wanted)
	}
	later := time.Now().Add(2 * grace)
	wantKept(time.Now(), "a board", "the bin", "a version", "a game", "a backup", "an erased board", "nothing")
	wantKept(later, "a board", "the bin", "a version", "a game", "a backup")
	must(t, os.Remove(backupsOf(t, s, Daily)[0]))
	wantKept(later, "a board", "the bin", "a version", "a game")
	want(t, "half a file, and one that is not Parlor's", []bool{exists(half), exists(stranger)}, []bool{false, true})
}
