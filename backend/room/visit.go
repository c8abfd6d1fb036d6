package room

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"

	"parlor/backend/access"
	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/lan"
)

const (
	// MaxVisit is the most bytes in one.
	MaxVisit = 64 << 10
	maxFixes = 200
)

// Visit is all that a page has to say to an outing since its last.
type Visit struct {
	// Orders are done in turn. One that has acted may safely be sent again.
	Orders []Order `json:"orders,omitzero"`
	// Fixes are where a player has been, the newest last. They are forgotten as soon as the visit is answered.
	Fixes []engine.Fix `json:"fixes,omitzero"`
	// Side is the team that an organiser is looking at.
	Side engine.Seat `json:"side,omitzero"`
}

// Order is a command, with an ID of the sender's choosing.
type Order struct {
	ID   string          `json:"id"`
	Name string          `json:"name"`
	Args json.RawMessage `json:"args,omitzero"`
}

// Receipt says that an order is saved, or why it was refused.
type Receipt struct {
	ID    string       `json:"id"`
	Error *fault.Error `json:"error,omitzero"`
}

// Visited is the answer to a visit. An order that has no receipt came too fast, and is to be sent again.
type Visited struct {
	Receipts []Receipt `json:"receipts"`
	// Now is the game time, which is in Unix milliseconds.
	Now engine.Millis `json:"now"`
	// Me is for a player, and Post for an organiser.
	Me   *engine.Guest `json:"me,omitzero"`
	Post *Post         `json:"post,omitzero"`
	// Game is the game's own view for this page.
	Game any `json:"game"`
}

// Post is what an organiser knows of an outing's room.
type Post struct {
	Admission Admission `json:"admission"`
	// Closed is set while the link is off, or has ended.
	Closed bool   `json:"closed,omitzero"`
	Link   string `json:"link"`
	QR     lan.QR `json:"qr"`
	// Public is set if the link leads here from the internet. Moved is how it started, if it has changed since.
	Public bool         `json:"public,omitzero"`
	Moved  string       `json:"moved,omitzero"`
	Roster []Attendance `json:"roster"`
	// Places is the most that the Limit can be.
	Places int `json:"places"`
	// TVs counts those that show the outing. The owner is told the Address and the TVCode that pair another.
	TVs     int    `json:"tvs"`
	Address string `json:"address,omitzero"`
	TVCode  string `json:"tvCode,omitzero"`
}

// Attendance is a name on the roster.
type Attendance struct {
	engine.Guest
	SignedIn bool `json:"signedIn,omitzero"`
	Online   bool `json:"online,omitzero"`
}

// Visit is a player's, to the outing that their token is for.
func (h *Hub) Visit(grant access.Grant, visit Visit) (visited Visited, err error) {
	if len(visit.Fixes) > maxFixes {
		return Visited{}, fault.New(fault.TooLarge, "A visit brings at most %d positions.", maxFixes)
	}
	viewer := engine.Viewer{Role: engine.Player, Seat: engine.Seat(grant.Seat)}
	fixes := map[engine.Seat][]engine.Fix{viewer.Seat: slices.DeleteFunc(visit.Fixes, func(fix engine.Fix) bool {
		return math.Abs(fix.Lat) > 90 || math.Abs(fix.Lng) > 180 || fix.Accuracy < 0
	})}
	err = h.with(grant.Room, paced, func(r *Room) error {
		s := r.seats.find(viewer.Seat)
		if !r.isOuting() || s == nil || s.Status == removed || s.device == "" {
			return access.ErrUnknown
		}
		allowed := r.allowanceOf(grant.Seat)
		if !allowed.arrivals.Allow() {
			return fault.New(fault.Throttled, "That is more than %d visits a second.", arrivalsPerSecond)
		}
		if err := r.refuseClosed(); err != nil {
			return err
		}
		if err := cmp.Or(r.catchUp(), r.locate(viewer.Seat, fixes)); err != nil {
			return err
		}
		s.heard, visited = r.now, Visited{Me: new(s.Guest), Receipts: []Receipt{}}
		for _, order := range visit.Orders {
			if !allowed.orders.Allow() {
				break
			}
			visited.Receipts = append(visited.Receipts, Receipt{order.ID, fault.Of(r.play(viewer, order))})
		}
		return r.answer(&visited, viewer, fixes)
	})
	if fault.Is(err, fault.NotFound) {
		err = access.ErrUnknown
	}
	return visited, err
}

// Steer is an organiser's visit to a room. The caller has seen to it that it is theirs.
func (h *Hub) Steer(rank access.Rank, id string, visit Visit) (visited Visited, err error) {
	if rank == access.Owner {
		h.bringBack(id)
	}
	err = h.with(id, paced, func(r *Room) error {
		if err := r.catchUp(); err != nil {
			return err
		}
		visited = Visited{Receipts: []Receipt{}}
		for _, order := range visit.Orders {
			visited.Receipts = append(visited.Receipts, Receipt{order.ID, fault.Of(r.steer(rank, order))})
		}
		visited.Post = r.post(rank)
		return r.answer(&visited, engine.Viewer{Role: engine.Host, Seat: visit.Side}, nil)
	})
	return visited, err
}

// catchUp does what a visitor should not have to wait for the next beat for.
func (r *Room) catchUp() error {
	r.pulse.lastCompany = r.now
	if err := r.followDocument(); err != nil {
		return err
	}
	return r.advance()
}

func (r *Room) locate(seat engine.Seat, fixes map[engine.Seat][]engine.Fix) error {
	if len(fixes[seat]) == 0 {
		return nil
	}
	in := engine.Input{From: engine.Viewer{Role: engine.Room}, Command: engine.Located{Seat: seat}}
	return r.game.Do(r.now, in, engine.Live{Fixes: fixes})
}

func (r *Room) play(from engine.Viewer, order Order) error {
	if order.ID == "" || len(order.ID) > maxCommandID {
		return errCommandID
	}
	command, err := r.game.Parse(engine.Named{Name: order.Name, Data: order.Args})
	if err != nil {
		return err
	}
	return r.game.Do(r.now, engine.Input{From: from, ID: order.ID, Command: command}, r.live())
}

func (r *Room) steer(rank access.Rank, order Order) error {
	switch own := OutingCommands[order.Name]; {
	case rank == access.Watcher:
		return fault.New(fault.Forbidden, "Your invitation is to watch.")
	case own == nil:
		return r.play(engine.Viewer{Role: engine.Host}, order)
	case order.Name == "room.renew" && rank != access.Owner:
		return fault.New(fault.Forbidden, "Only the owner can make a new link.")
	}
	decoded, err := OutingCommands.Decode(engine.Named{Name: order.Name, Data: order.Args})
	if command, ok := decoded.(doorCommand); ok {
		r.findEntrance()
		return command.run(r)
	}
	return engine.Refuse("That command is malformed (%v).", err)
}

func (r *Room) answer(visited *Visited, viewer engine.Viewer, fixes map[engine.Seat][]engine.Fix) (err error) {
	visited.Now = r.game.Clock().Game(r.now)
	visited.Game, err = r.encodeView(viewer, fixes)
	return err
}

// encodeView encodes it here, since a view shares memory with the game.
func (r *Room) encodeView(viewer engine.Viewer, fixes map[engine.Seat][]engine.Fix) (json.RawMessage, error) {
	live := r.live()
	live.Fixes = fixes
	return json.Marshal(r.game.Views(live)(viewer))
}

func (r *Room) post(rank access.Rank) *Post {
	r.findEntrance()
	door := r.outing.door
	post := &Post{
		Admission: door.Admission, Closed: r.refuseClosed() != nil, Link: r.entrance.link, QR: r.entrance.invite.QR,
		Public: r.entrance.place.Public != "", Roster: []Attendance{}, Places: r.kind.MaxPlayers, TVs: len(r.screens),
	}
	if post.Moved = door.moved(r.origin()); rank == access.Owner {
		post.Address, post.TVCode = r.entrance.place.Address, r.hub.Keeper.TVCode()
	}
	for _, s := range r.seats.present() {
		post.Roster = append(post.Roster, Attendance{s.Guest, s.device != "", r.online(s)})
	}
	return post
}
