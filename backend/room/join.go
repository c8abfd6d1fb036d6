package room

import (
	"slices"
	"time"

	"parlor/backend/access"
	"parlor/backend/engine"
	"parlor/backend/fault"
)

const (
	maxGuestsAtDoor = 3
	// maxRefills is how many times over a room can be filled. A seat is kept after its removal, since logs name it.
	maxRefills = 10
)

// Doorway is what someone who has the QR or the code learns before joining.
type Doorway struct {
	Room   string `json:"room"`
	Secret string `json:"secret"`
	Code   string `json:"code"`
	Title  string `json:"title"`
	// Tables is set if a phone joins for a whole table, under the table's name.
	Tables bool `json:"tables,omitzero"`
	// Guests are the first few of the Count who are in.
	Count  int            `json:"count"`
	Guests []engine.Guest `json:"guests"`
	// Portraits are all that there are, the least used first.
	Portraits []string `json:"portraits"`
}

// Newcomer asks for a seat.
type Newcomer struct {
	Secret   string `json:"secret"`
	Name     string `json:"name"`
	Portrait string `json:"portrait"`
	// Device is a long random name that the browser keeps to itself.
	Device string `json:"device"`
	// Program is set if no person will play.
	Program bool `json:"program,omitzero"`
}

func (r *Room) doorway() Doorway {
	present := r.seats.present()
	door := Doorway{
		Room: r.id, Secret: r.row.Secret, Code: r.row.Code, Title: r.row.Game.Title, Tables: r.game.Status().Tables,
		Count: len(present), Guests: guestsOf(present[:min(len(present), maxGuestsAtDoor)]),
		Portraits: slices.Clone(Portraits),
	}
	used := map[string]int{}
	for _, s := range present {
		used[s.Portrait]++
	}
	slices.SortStableFunc(door.Portraits, func(a, b string) int { return used[a] - used[b] })
	return door
}

// join returns the token of a seat. A browser that asks again for its own name gets its own seat: the answer to its
// first try may have been lost.
func (r *Room) join(who Newcomer) (token string, err error) {
	name, err := engine.CleanName(who.Name)
	if err != nil {
		return "", err
	}
	if s := r.seats.named(name); s != nil && s.isOn(who.Device) {
		return r.anotherToken(s)
	} else if s != nil {
		return "", errNameTaken(s.Name)
	}
	s, err := r.admitNewcomer(name, who)
	if err != nil {
		return "", err
	}
	return r.tokenFor(s), nil
}

func (s *seat) isOn(device string) bool { return device != "" && s.device == access.Hash(device) }

func (r *Room) tokenFor(s *seat) string {
	token, grant := access.Mint(r.grantOf(s))
	if r.isOuting() {
		grant.ExpiresAt = time.Now().Add(signedInFor).UnixMilli()
	}
	r.unsaved.grants = append(r.unsaved.grants, grant)
	return token
}

func (r *Room) admitNewcomer(name string, who Newcomer) (*seat, error) {
	if r.row.Locked {
		return nil, fault.New(fault.Forbidden, "The host has locked the room.")
	}
	s, err := r.newSeat(name, who.Portrait)
	if err != nil {
		return nil, err
	}
	s.device, s.Program = access.Hash(who.Device), who.Program
	shownOut := slices.ContainsFunc(r.seats.with(removed), func(old *seat) bool { return old.device == s.device })
	if r.row.Approve || shownOut {
		return s, r.setStatus(s, waiting)
	}
	return s, r.setStatus(s, r.nextPlace())
}

// newSeat must be followed by [Room.setStatus].
func (r *Room) newSeat(name, portrait string) (*seat, error) {
	capacity := r.kind.capacity()
	if len(r.seats.here()) >= capacity {
		return nil, fault.New(fault.TooLarge, "The room is full: a game takes %d players.", capacity)
	}
	if most := maxRefills * capacity; len(r.seats.all) >= most {
		return nil, fault.New(fault.TooLarge, "A room gives out %d seats in all. The host must open a new one.", most)
	}
	if !slices.Contains(Portraits, portrait) {
		portrait = r.doorway().Portraits[0]
	}
	s := &seat{Guest: engine.Guest{Seat: r.seats.nextID(), Name: name, Portrait: portrait}, heard: r.now}
	r.seats.add(s)
	return s, nil
}

// setStatus saves a seat, and tells the game.
func (r *Room) setStatus(s *seat, to status) error {
	s.Status = to
	r.unsaved.seats = append(r.unsaved.seats, s)
	switch to {
	case seated:
		return r.tell(engine.Seated{Guest: s.Guest})
	case watching, removed:
		return r.tell(engine.Left{Seat: s.Seat})
	default:
		return nil
	}
}

func errNameTaken(name string) error {
	return fault.New(fault.Taken, "Someone here is already called %s. Add an initial, or try a nickname.", name)
}

func guestsOf(seats []*seat) []engine.Guest {
	guests := make([]engine.Guest, len(seats))
	for i, s := range seats {
		guests[i] = s.Guest
	}
	return guests
}
