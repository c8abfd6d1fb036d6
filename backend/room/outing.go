package room

import (
	"encoding/json"
	"errors"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/store"
)

// An outing is the room of one document, for as long as that is in the library. Its game follows the document's edits,
// and goes on whatever is on stage. Its players come by a link, and since they are out where no connection lasts,
// they and their organisers hold none: they visit.

// OutingPath is the page that an outing's link leads to.
const OutingPath = "/hunt"

const (
	// onlineFor is how long after their last visit a player counts as there.
	onlineFor engine.Millis = 90_000
	// outOfRange is how long players who have set off are waited for, which keeps the computer awake.
	outOfRange engine.Millis = 3_600_000
)

// outing is what only such a room has.
type outing struct {
	door storedDoor
	// followed is the revision of the document that the game has been told of.
	followed int
}

func loadOuting(row store.Room) (loaded outing, err error) {
	if loaded.door.Admission = usualAdmission; row.Admission != "" {
		err = json.Unmarshal([]byte(row.Admission), &loaded.door)
	}
	return loaded, err
}

func (r *Room) isOuting() bool { return r.row.Document != "" }

// Outing returns the room of a document, which it opens the first time.
func (h *Hub) Outing(document string) (id string, err error) {
	if row, err := h.Store.Outing(document, false); !errors.Is(err, store.ErrNotFound) {
		return row.ID, err
	}
	h.opening.Lock()
	defer h.opening.Unlock()
	return h.openOuting(document, false)
}

// openOuting needs the opening lock.
func (h *Hub) openOuting(document string, rehearsal bool) (string, error) {
	if row, err := h.Store.Outing(document, rehearsal); !errors.Is(err, store.ErrNotFound) {
		return row.ID, err
	}
	content, err := h.Store.Document(document)
	if err != nil {
		return "", err
	}
	if !h.Kinds[content.Kind].Outing {
		return "", fault.New(fault.Invalid, "“%s” is not a hunt.", content.Name)
	}
	return h.create(content, store.Room{Document: document, Rehearsal: rehearsal})
}

// Underway is an outing that wants its organiser.
type Underway struct {
	Document string `json:"document"`
	Title    string `json:"title"`
	Line     string `json:"line"`
	// Moved is set if the link that the players have leads elsewhere.
	Moved bool `json:"moved,omitzero"`
}

// Outings lists those whose link is on, and whose teams are out or whose address has changed. It loads no room.
func (h *Hub) Outings() ([]Underway, error) {
	rows, err := h.Store.Outings()
	listed, origin := []Underway{}, h.Network.Place().OutdoorURL("")
	for _, row := range rows {
		stored, _ := loadOuting(row) // One that cannot be read lets nobody in.
		moved, stage := stored.door.moved(origin) != "", engine.Stage(row.Game.Stage)
		if stored.door.letsIn() && (stage == engine.Playing || (moved && stage == engine.Lobby)) {
			listed = append(listed, Underway{row.Document, row.Game.Title, row.Game.Line, moved})
		}
	}
	return listed, err
}

// TryOuting opens a second room for a document, in place of any such before, and returns the token of its one player.
// Nothing that happens there touches the real one.
func (h *Hub) TryOuting(document string) (token string, err error) {
	h.opening.Lock()
	defer h.opening.Unlock()
	old, err := h.unloadOuting(document, true)
	if err == nil && old != "" {
		err = h.Store.EraseRoom(old)
	}
	if err != nil {
		return "", err
	}
	id, err := h.openOuting(document, true)
	if err != nil {
		return "", err
	}
	err = h.with(id, unseen, func(r *Room) (err error) {
		token, err = r.signIn("Tester")
		return err
	})
	return token, err
}

// EndOutings closes the rooms of a document, and keeps them closed while it is erased.
func (h *Hub) EndOutings(document string, erase func() error) error {
	h.opening.Lock()
	defer h.opening.Unlock()
	for _, rehearsal := range []bool{true, false} {
		if _, err := h.unloadOuting(document, rehearsal); err != nil {
			return err
		}
	}
	return erase()
}

// unloadOuting returns once the room, if there is one, can write nothing more.
func (h *Hub) unloadOuting(document string, rehearsal bool) (id string, err error) {
	row, err := h.Store.Outing(document, rehearsal)
	if errors.Is(err, store.ErrNotFound) {
		return "", nil
	} else if err == nil {
		err = h.CloseRoom(row.ID)
	}
	for _, r := range h.loaded() {
		if err == nil && r.id == row.ID {
			<-r.gone
		}
	}
	return row.ID, err
}

// followDocument tells the game of an edit. Asking, rather than being told, leaves no way of saving that it could miss.
func (r *Room) followDocument() error {
	if !r.isOuting() {
		return nil
	}
	revision, err := r.hub.Store.RevisionOf(r.row.Document)
	if err != nil || revision == r.outing.followed {
		return err
	}
	document, err := r.hub.Store.Document(r.row.Document)
	if err != nil {
		return err
	}
	r.outing.followed, r.row.Game.Title = document.Revision, document.Name
	r.stale.touch(paced)
	return r.tell(engine.Revised{Content: document.Body})
}

// disguise leaves a TV no way in but the link, and that only while it lets anyone in.
func (r *Room) disguise(view *View) {
	if view.Code = ""; r.refuseClosed() != nil {
		view.Invite = nil
	}
}
