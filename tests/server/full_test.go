package server

import (
	"context"
	"database/sql"
	"path/filepath"
	"strings"
	"testing"

	"modernc.org/sqlite"

	"parlor/backend/fault"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/server"
	"parlor/backend/web"
)

// smallDisk is the name of a folder in which a database cannot grow past 200 pages.
const smallDisk = "small-disk"

func init() {
	sqlite.RegisterConnectionHook(func(conn sqlite.ExecQuerierContext, name string) (err error) {
		if strings.Contains(name, smallDisk) {
			_, err = conn.ExecContext(context.Background(), "PRAGMA max_page_count = 200", nil)
		}
		return err
	})
}

// fill takes every free page of a database on the small disk.
func fill(t *testing.T, dir string) (makeRoom func()) {
	db, err := sql.Open("sqlite", filepath.Join(dir, "parlor.db")+"?_pragma=busy_timeout(60000)")
	must(t, err)
	_, err = db.Exec(`CREATE TABLE ballast (x)`)
	for err == nil {
		_, err = db.Exec(`INSERT INTO ballast VALUES (zeroblob(3000))`)
	}
	return func() {
		_, err := db.Exec(`DROP TABLE ballast`)
		must(t, err)
		must(t, db.Close())
	}
}

func TestAFullDiskIsNamedAndTheGameGoesOnOnceThereIsRoom(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), smallDisk)
	s, err := server.Start(server.Config{Data: dir, Addr: "127.0.0.1:0"})
	must(t, err)
	defer func() { must(t, s.Close()) }()
	p := openLobby(t, s.HostLink(), boardFile(t, lastClue))
	ada := p.join("Ada")
	p.next()
	makeRoom := fill(t, dir)

	const full = "The disk is full"
	copied := p.host.request("POST /api/library", web.Creating{CopyOf: "bundled-house-quiz.csv"})
	want(t, "the library says why", strings.Contains(string(copied.body), full), true)
	var saved rules.Points
	// The log's last page takes a few more steps. Then a host tries again and again.
	for refused := 0; refused < 10; {
		switch refusal := p.host.try("adjust", rules.Adjust{Seat: ada.seat(), Amount: 1}); {
		case refusal == nil:
			saved++
		case refusal.Code != fault.Throttled:
			want(t, "the refusal "+refusal.Message, strings.Contains(refusal.Message, full), true)
			refused++
		}
	}
	p.comeBack() // A new page has not used up its commands.
	want(t, "the control panel says why", strings.Contains(p.host.room().Desk.Trouble, full), true)
	want(t, "the score, and paused", []any{ada.phone().Me.Score, ada.room().Clock.Paused}, []any{saved, true})

	makeRoom()
	p.do(p.host, "resume", nil)
	p.next()
	p.award(ada, 100)
	want(t, "the phase, the score and the trouble",
		[]any{p.phase(), ada.phone().Me.Score, p.host.room().Desk.Trouble}, []any{rules.Picking, saved + 100, ""})
}
