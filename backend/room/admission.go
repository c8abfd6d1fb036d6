package room

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"time"
	"unicode/utf8"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/store"
)

const (
	signedInFor = 7 * 24 * time.Hour
	maxGameCode = 24
	// byLink is the device of a seat that someone has signed in to. It is the hash of nothing.
	byLink = "link"
)

// OutingCommands are what an organiser may ask of an outing's room. Only the owner may [Renew].
var OutingCommands = engine.Catalog{
	"room.admission": Admission{}, "room.renew": Renew{}, "room.announced": Announced{},
	"room.enrol": Enrol{}, "room.remove": Remove{}, "room.rename": Rename{},
}

// Admission says whom an outing's link lets in. It is stored as JSON, and is the command that sets it.
type Admission struct {
	On bool `json:"on"`
	// Until is in Unix milliseconds, and 0 for a link that has no end.
	Until int64 `json:"until,omitzero"`
	// Open takes any name while there are fewer players than the Limit. Otherwise a name must have been enrolled.
	Open  bool `json:"open"`
	Limit int  `json:"limit"`
	// Code is asked for too, if there is one.
	Code string `json:"code,omitzero"`
}

var usualAdmission = Admission{Open: true, Limit: 30}

type storedDoor struct {
	Admission
	// Announced is how the link started when it was given out.
	Announced string `json:"announced,omitzero"`
}

func (c Admission) letsIn() bool { return c.On && (c.Until == 0 || time.Now().UnixMilli() < c.Until) }

// moved is how the link started when it was given out, if it is in use and starts otherwise now.
func (d storedDoor) moved(origin string) string {
	if d.letsIn() && d.Announced != origin {
		return d.Announced
	}
	return ""
}

func (c Admission) run(r *Room) error {
	c.Code = engine.CleanText(c.Code)
	switch {
	case c.Limit < 1 || c.Limit > r.kind.MaxPlayers:
		return engine.Refuse("The limit is from 1 to %d players.", r.kind.MaxPlayers)
	case utf8.RuneCountInString(c.Code) > maxGameCode:
		return engine.Refuse("A game code has at most %d characters.", maxGameCode)
	}
	if c.On && !r.outing.door.letsIn() {
		r.outing.door.Announced = r.origin()
	}
	r.outing.door.Admission = c
	return r.saveDoor()
}

func (r *Room) origin() string { return r.entrance.place.OutdoorURL("") }

func (r *Room) saveDoor() error {
	encoded, err := json.Marshal(r.outing.door)
	r.row.Admission, r.unsaved.row = string(encoded), true
	return err
}

// Announced says that the players have been given the link as it is now.
type Announced struct{}

func (Announced) run(r *Room) error {
	r.outing.door.Announced = r.origin()
	return r.saveDoor()
}

// Renew makes another link, and signs every phone out.
type Renew struct{}

func (Renew) run(r *Room) error {
	r.row.Secret = rand.Text()
	r.findEntrance()
	for _, s := range r.seats.present() {
		s.device, s.heard = "", 0
		r.unsaved.seats, r.unsaved.revoked = append(r.unsaved.seats, s), append(r.unsaved.revoked, string(s.Seat))
	}
	r.unsaved.grants = nil
	return Announced{}.run(r)
}

// Enrol puts names on the roster. Those that are on it stay as they are.
type Enrol struct {
	Names []string `json:"names"`
}

func (c Enrol) run(r *Room) error {
	fresh, seen := []string{}, map[string]bool{}
	for _, typed := range c.Names {
		name, err := engine.CleanName(typed)
		if err != nil {
			return engine.Refuse("“%.40s”: %v", engine.CleanText(typed), err)
		}
		if key := engine.NameKey(name); !seen[key] && r.seats.named(name) == nil {
			fresh, seen[key] = append(fresh, name), true
		}
	}
	if len(r.seats.here())+len(fresh) > r.kind.MaxPlayers {
		return fault.New(fault.TooLarge, "A hunt takes %d players.", r.kind.MaxPlayers)
	}
	for _, name := range fresh {
		if _, err := r.enrol(name); err != nil {
			return err
		}
	}
	return nil
}

func (r *Room) enrol(name string) (*seat, error) {
	s, err := r.newSeat(name, "")
	if err != nil {
		return nil, err
	}
	s.heard = 0
	return s, r.setStatus(s, seated)
}

func (r *Room) refuseClosed() error {
	if r.row.Rehearsal || r.outing.door.letsIn() {
		return nil
	}
	return fault.New(fault.Forbidden, "This link is switched off, or has ended.")
}

// Trailhead is what someone who has an outing's link learns before signing in.
type Trailhead struct {
	NeedsCode bool `json:"needsCode,omitzero"`
	// Closed is set while the link is off.
	Closed bool `json:"closed,omitzero"`
	// Game is the game's view for a stranger.
	Game any `json:"game"`
}

// SignIn asks for the seat of a Name, by the Secret of an outing's link.
type SignIn struct {
	Secret string `json:"secret"`
	Name   string `json:"name"`
	Code   string `json:"code,omitzero"`
}

func (h *Hub) withLink(secret string, p pace, work func(r *Room) error) error {
	row, err := h.Store.RoomBySecret(secret)
	if err == nil && row.Document != "" && !row.Rehearsal {
		err = h.with(row.ID, p, func(r *Room) error {
			if r.row.Secret != secret { // It was renewed while this waited.
				return errDeadLink
			}
			return work(r)
		})
	} else if err == nil {
		return errDeadLink
	}
	if errors.Is(err, store.ErrNotFound) {
		return errDeadLink
	}
	return err
}

var errDeadLink = fault.New(fault.Unknown, "This link no longer works. Ask the organiser for the new one.")

// Approach finds an outing by the secret of its link.
func (h *Hub) Approach(secret string) (head Trailhead, err error) {
	err = h.withLink(secret, unseen, func(r *Room) (err error) {
		head = Trailhead{NeedsCode: r.outing.door.Code != "", Closed: r.refuseClosed() != nil}
		head.Game, err = r.encodeView(engine.Viewer{Role: engine.Stranger}, nil)
		return err
	})
	return head, err
}

// SignIn returns a token. The link is the whole proof: whoever has it may take any name, so that a child whose phone is
// flat can go on with another. A wrong code is [fault.NotFound], and the caller guards against guessing.
func (h *Hub) SignIn(who SignIn) (token string, err error) {
	err = h.withLink(who.Secret, paced, func(r *Room) error {
		if err := r.refuseClosed(); err != nil {
			return err
		}
		if code := r.outing.door.Code; code != "" && engine.NameKey(code) != engine.NameKey(engine.CleanText(who.Code)) {
			return fault.New(fault.NotFound, "That is not the game code.")
		}
		name, err := engine.CleanName(who.Name)
		if err == nil {
			token, err = r.signIn(name)
		}
		return err
	})
	return token, err
}

func (r *Room) signIn(name string) (token string, err error) {
	s, door := r.seats.named(name), r.outing.door
	switch {
	case s != nil:
	case !door.Open:
		return "", engine.Refuse("That name is not on the roster.")
	case len(r.seats.here()) >= door.Limit:
		return "", fault.New(fault.TooLarge, "This hunt is full: it takes %d players.", door.Limit)
	default:
		if s, err = r.enrol(name); err != nil {
			return "", err
		}
	}
	s.device, s.heard, r.unsaved.seats = byLink, r.now, append(r.unsaved.seats, s)
	return r.anotherToken(s)
}
