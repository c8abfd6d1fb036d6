package room

import (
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
	revoked []string  // seats that have moved to another phone
	leaving []*Client // pages whose players have given up their seats
	logged  int       // the length of the log on disk
}

// load reads the room from the store, in place of whatever is in memory.
func (r *Room) load() error {
	row, err := r.hub.Store.Room(r.id)
	if err != nil {
		return err
	}
	seats, err := r.hub.Store.Seats(r.id)
	if err != nil {
		return err
	}
	game, logged, err := r.hub.loadGame(row.Game, r.now)
	if err != nil {
		return err
	}
	r.row, r.kind, r.game, r.seats = row, r.hub.Kinds[row.Game.Kind], game, newRoster(seats)
	r.unsaved, r.race = unsaved{logged: logged}, race{}
	r.readLeaders()
	r.outing, err = loadOuting(row)
	return err
}

// loadGame also returns the length of its log.
func (h *Hub) loadGame(row store.Game, now engine.Millis) (*engine.Game, int, error) {
	kind, known := h.Kinds[row.Kind]
	if !known {
		return nil, 0, fault.New(fault.Unavailable, "This game was saved by a newer Parlor. Update Parlor to open it.")
	}
	steps, err := h.Store.Steps(row.ID)
	if err != nil {
		return nil, 0, err
	}
	log, err := engine.DecodeLog(steps)
	if err != nil {
		return nil, 0, err
	}
	game, err := engine.Load(kind.Rules, row.Seed, log, now)
	return game, len(log), err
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
	if win := status.Win; win != nil && !r.row.Rehearsal {
		change.Win = &store.Win{Name: win.Name, Program: win.Program, Score: win.Score}
	}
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
	for _, c := range r.unsaved.leaving {
		r.detach(c, ByeLeft)
	}
	if change.Win != nil || change.Logged == 0 {
		r.readLeaders()
	}
	r.unsaved = unsaved{logged: change.Logged + len(records)}
	r.faults, r.trouble = 0, ""
	return nil
}
