package room

import (
	"crypto/rand"
	"encoding/json"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/store"
)

// unsaved is what the next commit must write, besides the game's new steps.
type unsaved struct {
	row     bool
	seats   []*seat
	grants  []store.Grant
	revoked []string // seats that have moved to another phone
	logged  int      // the length of the log on disk
}

// load reads the room from the store, in place of whatever is in memory.
func (r *Room) load() error {
	row, err := r.hub.Store.Room(r.id)
	if err != nil {
		return err
	}
	kind, known := r.hub.Kinds[row.Game.Kind]
	if !known {
		return fault.New(fault.Unavailable, "This game was saved by a newer Parlor. Update Parlor to open it.")
	}
	seats, err := r.hub.Store.Seats(r.id)
	if err != nil {
		return err
	}
	log, err := r.readLog(row.Game.ID)
	if err != nil {
		return err
	}
	game, err := engine.Load(kind.Rules, row.Game.Seed, log, r.now)
	if err != nil {
		return err
	}
	r.row, r.kind, r.game, r.seats = row, kind, game, newRoster(seats)
	r.unsaved, r.race = unsaved{logged: len(log)}, race{}
	return nil
}

func (r *Room) readLog(game string) ([]engine.Record, error) {
	steps, err := r.hub.Store.Steps(game)
	if err != nil {
		return nil, err
	}
	return engine.DecodeLog(steps)
}

// begin makes a new game the room's game, with everyone still seated.
func (r *Room) begin(content store.Document) error {
	kind, known := r.hub.Kinds[content.Kind]
	if !known {
		return fault.New(fault.Invalid, "This Parlor cannot play a %q.", content.Kind)
	}
	seed := []byte(rand.Text())
	game, err := engine.Start(kind.Rules, seed, content.Body, r.now)
	if err != nil {
		return err
	}
	r.row.Game = store.Game{ID: rand.Text(), Kind: content.Kind, Title: content.Name, Seed: seed}
	r.kind, r.game, r.unsaved.logged = kind, game, 0
	clear(r.drafts)
	for _, s := range r.seats.with(seated) {
		if err := r.tell(engine.Seated{Guest: s.Guest}); err != nil {
			return err
		}
	}
	return nil
}

// commit writes the seats and the steps together, so that a crash cannot part them.
func (r *Room) commit() error {
	records := r.game.Unsaved()
	if len(records) == 0 && len(r.unsaved.seats) == 0 && len(r.unsaved.grants) == 0 && !r.unsaved.row {
		return nil
	}
	status := r.game.Status()
	r.row.Game.Stage, r.row.Game.Line = string(status.Stage), status.Line
	change := store.Change{Room: r.row, Revoked: r.unsaved.revoked, Grants: r.unsaved.grants, Logged: r.unsaved.logged}
	for _, s := range r.unsaved.seats {
		change.Seats = append(change.Seats, s.row())
	}
	for _, record := range records {
		step, err := json.Marshal(record)
		if err != nil {
			return err
		}
		change.Steps = append(change.Steps, step)
	}
	if err := r.hub.Store.Commit(change); err != nil {
		return err
	}
	for _, seat := range change.Revoked {
		r.detach(r.phones[engine.Seat(seat)], ByeUnknown)
	}
	r.unsaved = unsaved{logged: change.Logged + len(records)}
	r.faults, r.trouble = 0, ""
	return nil
}
