package room

import (
	"crypto/rand"
	"errors"
	"slices"

	"parlor/backend/access"
	"parlor/backend/engine"
	"parlor/backend/store"
)

// One room is on stage: the one that the owner last opened. TVs show it, so that a TV is paired once and for all.
// An outing only borrows the stage, and the room that made way for it waits with its guests.
const stageSetting, indoorsSetting = "stage", "indoors"

const (
	// codeLetters has no vowels, so that no code is a word, and no letters that look alike.
	codeLetters = "BCDFGHJKMNPQRSTVWXZ"
	codeLength  = 4

	maxGuestsListed = 6
)

// Summary is an open room, in a list of them.
type Summary struct {
	ID    string       `json:"id"`
	Code  string       `json:"code"`
	Title string       `json:"title"`
	Stage engine.Stage `json:"stage"`
	Line  string       `json:"line"`
	// PlayedAt is in Unix milliseconds.
	PlayedAt int64 `json:"playedAt"`
	// Guests are the first few of the Count who are seated.
	Count  int            `json:"count"`
	Guests []engine.Guest `json:"guests"`
	// Company is set while phones are connected to it.
	Company bool `json:"company,omitzero"`
}

// Unfinished lists the host's games that can be resumed, the last played first.
func (h *Hub) Unfinished() ([]Summary, error) {
	rooms, err := h.Occupied()
	return slices.DeleteFunc(rooms, func(room Summary) bool { return room.Stage == engine.Over }), err
}

// Occupied is [Hub.Unfinished] with the room whose game is over, while its guests' phones are still there.
func (h *Hub) Occupied() ([]Summary, error) {
	rows, err := h.Store.Rooms()
	if err != nil {
		return nil, err
	}
	return h.summarise(slices.DeleteFunc(rows, func(row store.Room) bool { return row.Rehearsal || row.Unhosted }))
}

// summarise leaves out empty lobbies, and the host's finished rooms once the phones have gone.
func (h *Hub) summarise(rows []store.Room) ([]Summary, error) {
	company := map[string]bool{}
	_ = h.eachLoaded(func(r *Room) error { // A room that fails is listed all the same.
		company[r.id] = len(r.phones) > 0
		return nil
	})
	summaries := []Summary{}
	for _, row := range rows {
		seats, err := h.Store.Seats(row.ID)
		if err != nil {
			return nil, err
		}
		all, game := newRoster(seats), row.Game
		present, stage := all.present(), engine.Stage(game.Stage)
		lingering := stage == engine.Over && company[row.ID] && !row.Unhosted
		if stage == engine.Playing || (stage == engine.Lobby && len(present) > 0) || lingering {
			summaries = append(summaries, Summary{
				ID: row.ID, Code: row.Code, Title: game.Title, Stage: stage, Line: game.Line, PlayedAt: game.UpdatedAt,
				Count: len(present), Guests: guestsOf(present[:min(len(present), maxGuestsListed)]),
				Company: company[row.ID],
			})
		}
	}
	return summaries, nil
}

// Play opens a lobby for the content, and returns its room. If guests are waiting in the room indoors, between
// games, that room is used, so that a change of board does not make everyone scan again.
func (h *Hub) Play(content store.Document) (id string, err error) {
	h.staging.Lock()
	defer h.staging.Unlock()
	indoors, err := h.indoors()
	if err != nil {
		return "", err
	}
	err = h.eachLoaded(func(r *Room) error {
		if r.id != indoors || len(r.phones) == 0 || r.game.Status().Stage == engine.Playing {
			return nil
		}
		id = r.id
		return r.begin(content)
	})
	if err == nil && id == "" {
		id, err = h.create(content, store.Room{})
	}
	if err != nil {
		return "", err
	}
	return id, h.stage(id)
}

// Replace gives up a room's game for a new one, with everyone still seated, and puts the room on stage.
func (h *Hub) Replace(id string, content store.Document) error {
	if row, err := h.Store.Room(id); err == nil && row.Rehearsal {
		return errOnlyRehearsal
	}
	if err := h.with(id, atOnce, func(r *Room) error { return r.begin(content) }); err != nil {
		return err
	}
	return h.Resume(id)
}

// create saves a new room, as the row with its names filled in.
func (h *Hub) create(content store.Document, row store.Room) (string, error) {
	r := newRoom(h, rand.Text())
	row.ID, row.Secret = r.id, rand.Text()
	r.row, r.seats = row, newRoster(nil)
	if r.isOuting() { // Nobody types an outing's.
		r.row.Code = rand.Text()
	}
	for r.row.Code == "" {
		code := access.Pick(codeLetters, codeLength)
		if _, err := h.Store.RoomByCode(code); errors.Is(err, store.ErrNotFound) {
			r.row.Code = code
		} else if err != nil {
			return "", err
		}
	}
	if err := r.begin(content); err != nil {
		return "", err
	}
	return r.id, r.commit()
}

// Resume puts a saved room on stage, even one that was set aside. Its game stays paused until the host says.
func (h *Hub) Resume(id string) error {
	h.staging.Lock()
	defer h.staging.Unlock()
	h.bringBack(id)
	if err := h.with(id, atOnce, (*Room).adopt); err != nil {
		return err
	}
	return h.stage(id)
}

func (h *Hub) onStage() (id string, err error) {
	err = h.Store.Setting(stageSetting, &id)
	return id, err
}

// indoors is the last room on stage that was no outing.
func (h *Hub) indoors() (id string, err error) {
	if id, err = h.onStage(); err == nil {
		err = h.Store.Setting(indoorsSetting, &id)
	}
	return id, err
}

// stage moves the TVs to a room, and pauses the one that they leave.
func (h *Hub) stage(id string) error {
	if err := h.EndReplay(""); err != nil {
		return err
	}
	row, err := h.Store.Room(id)
	if err != nil || row.Rehearsal { // An open rehearsal has the TVs already.
		return err
	}
	if err := h.endRehearsal(); err != nil {
		return err
	}
	before, err := h.onStage()
	if err != nil || before == id {
		return err
	}
	indoors, err := h.indoors()
	if err != nil {
		return err
	}
	if err := h.Store.SaveSetting(stageSetting, id); err != nil {
		return err
	}
	if row.Document != "" {
		err = h.makeWay(indoors)
	} else {
		err = h.moveIndoors(indoors, id)
	}
	return errors.Join(err, h.leaveStage(before))
}

// makeWay keeps a room while an outing has the stage, and tells its guests why the TV has left them.
func (h *Hub) makeWay(indoors string) error {
	if err := h.Store.SaveSetting(indoorsSetting, indoors); err != nil {
		return err
	}
	return h.eachLoaded(func(r *Room) error {
		if r.id == indoors {
			r.showNotice(r.seats.present(), "A treasure hunt is next: scan its code once it is up. Your seat here is kept.")
			r.stale.touch(paced)
		}
		return nil
	})
}

// moveIndoors closes the room before, unless it has a game to go on with.
func (h *Hub) moveIndoors(before, id string) error {
	if err := h.Store.SaveSetting(indoorsSetting, id); err != nil || before == id {
		return err
	}
	row, err := h.Store.Room(before)
	if err == nil && engine.Stage(row.Game.Stage) != engine.Playing && row.Document == "" {
		return h.CloseRoom(before)
	}
	return nil
}

// leaveStage pauses a room, and has its TVs look for the next.
func (h *Hub) leaveStage(id string) error {
	return h.eachLoaded(func(r *Room) error {
		if r.id != id {
			return nil
		}
		r.dismissAll(access.TV, ByeRetry)
		return r.pauseAt(r.now)
	})
}

// CloseRoom sends everyone home. The room's games stay saved, but cannot be resumed.
func (h *Hub) CloseRoom(id string) error {
	if err := h.Store.CloseRoom(id); err != nil {
		return err
	}
	h.forgetReplay(id)
	return h.eachLoaded(func(r *Room) error {
		if r.id == id {
			r.dismissAll(access.TV, ByeRetry)
			r.parting = ByeClosed
		}
		return nil
	})
}
