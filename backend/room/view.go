package room

import (
	"sync"

	"parlor/backend/access"
	"parlor/backend/engine"
	"parlor/backend/lan"
	"parlor/backend/store"
)

const (
	maxGuestsShown = 60
	// goneAfter is longer than a roll call's patience, so that a hiccup does not alarm the host.
	goneAfter engine.Millis = 3500
)

// View is all that one page may know.
type View struct {
	Kind  string       `json:"kind"`
	Title string       `json:"title"`
	Code  string       `json:"code"`
	Stage engine.Stage `json:"stage"`
	Clock engine.Clock `json:"clock"`
	Look  engine.Look  `json:"look,omitzero"`
	// Count is how many are seated, and Watchers how many of those have no place in the game.
	Count    int `json:"count"`
	Watchers int `json:"watchers,omitzero"`
	// Me is for a player. Waiting is set, and Game absent, until the host lets them in.
	Me      *engine.Guest `json:"me,omitzero"`
	Waiting bool          `json:"waiting,omitzero"`
	// Watching is set for a player who has no place in the game.
	Watching bool `json:"watching,omitzero"`
	// Notice is a message to this player from outside the game.
	Notice *Notice `json:"notice,omitzero"`
	// Unhosted is set in a room that a guest opened.
	Unhosted bool `json:"unhosted,omitzero"`
	// Invite is for TVs and hosts, and so are the Guests of a lobby: the latest to join, in that order.
	Invite *lan.Invite    `json:"invite,omitzero"`
	Locked bool           `json:"locked,omitzero"`
	Guests []engine.Guest `json:"guests,omitzero"`
	Desk   *Desk          `json:"desk,omitzero"`
	// Volume is for TVs and hosts. Speaker is set for a TV that is heard.
	Volume  *Volume `json:"volume,omitzero"`
	Speaker bool    `json:"speaker,omitzero"`
	// Replay is set if the room shows a saved game. Everyone's Game is then the TV's.
	Replay *engine.Reel `json:"replay,omitzero"`
	// Leaders are the first ten of the game's leaderboard, before and after play.
	Leaders []store.Leader `json:"leaders,omitempty"`
	// Game is the game's own view for this page.
	Game any `json:"game,omitzero"`
}

// Desk is what a host knows of the room.
type Desk struct {
	// Seats are in the order they were taken.
	Seats  []SeatLink  `json:"seats"`
	Claims []ClaimView `json:"claims,omitzero"`
	// Places is how many can play, in a game that the rest may watch.
	Places  int              `json:"places,omitzero"`
	Approve bool             `json:"approve"`
	Undo    *engine.Undoable `json:"undo,omitzero"`
	// TVs and Cohosts count those that are connected. TVCode pairs another TV.
	TVs     int    `json:"tvs"`
	Cohosts int    `json:"cohosts"`
	TVCode  string `json:"tvCode"`
	// Address is where a TV finds Parlor. Outdoors is set while guests are sent to its public address instead.
	Address  string `json:"address"`
	Outdoors bool   `json:"outdoors,omitzero"`
	// TVWindow is set if one of the TVs is the app's own window.
	TVWindow bool         `json:"tvWindow,omitzero"`
	Screens  []ScreenView `json:"screens,omitzero"`
	// Game names this game among the saved ones.
	Game string `json:"game"`
	// Offline means that this computer is on no network, and Unreached that no other device has got through.
	Offline   bool `json:"offline,omitzero"`
	Unreached bool `json:"unreached,omitzero"`
	// Rehearsal is set in a room where the host tries a game alone.
	Rehearsal bool `json:"rehearsal,omitzero"`
	// Trouble says why the game was paused, if it failed.
	Trouble string `json:"trouble,omitzero"`
}

// Signal is how good a phone's connection is.
type Signal string

// The signals.
const (
	Strong Signal = "strong"
	Good   Signal = "good"
	Weak   Signal = "weak"
	Gone   Signal = "gone"
	Local  Signal = "local" // no phone, and perhaps a key on the host's computer
)

// SeatLink is a player and their connection.
type SeatLink struct {
	engine.Guest
	Waiting  bool   `json:"waiting,omitzero"`
	Watching bool   `json:"watching,omitzero"`
	Signal   Signal `json:"signal"`
	// RoundTrip is the phone's usual one.
	RoundTrip engine.Millis `json:"roundTrip"`
	// SyncError is the most that the server's reading of the phone's clock can be wrong by.
	SyncError *engine.Millis `json:"syncError,omitzero"`
	// Polling is set for a phone that could not open a socket.
	Polling bool `json:"polling,omitzero"`
	// Key buzzes for this player on the host's computer.
	Key string `json:"key,omitzero"`
}

// views returns the builder of one round of views.
func (r *Room) views() func(engine.Viewer) *View {
	game := sync.OnceValue(func() func(engine.Viewer) any { return r.game.Views(r.live()) })
	present, status := r.seats.present(), r.game.Status()
	shared := View{
		Kind: r.row.Game.Kind, Title: r.row.Game.Title, Code: r.row.Code,
		Stage: status.Stage, Look: status.Look, Clock: r.game.Clock(), Count: len(present),
		Watchers: len(r.seats.with(watching)), Unhosted: r.row.Unhosted,
	}
	if status.Stage != engine.Playing {
		shared.Leaders = r.leaders
	}
	return func(viewer engine.Viewer) *View {
		view := shared
		if viewer.Role == engine.Player {
			s := r.seats.find(viewer.Seat)
			view.Me, view.Waiting, view.Watching = &s.Guest, s.Status == waiting, s.Status == watching
			view.Notice = r.notices.shown[viewer.Seat]
		} else {
			view.Invite, view.Locked = r.entrance.invite, r.row.Locked
			if r.isOuting() {
				r.disguise(&view)
			}
			view.Volume, view.Replay = new(r.hub.mixer.volume()), r.reel()
			if view.Stage == engine.Lobby {
				view.Guests = guestsOf(present[max(0, len(present)-maxGuestsShown):])
			}
		}
		if viewer.Role == engine.Host {
			view.Desk = r.desk()
		}
		if !view.Waiting {
			view.Game = game()(viewer)
		}
		return &view
	}
}

func (r *Room) desk() *Desk {
	desk := &Desk{
		Seats: make([]SeatLink, 0, len(r.seats.all)), Claims: r.claimViews(), Approve: r.row.Approve,
		Undo: r.game.Undoable(), TVCode: r.hub.Keeper.TVCode(), Rehearsal: r.row.Rehearsal, Trouble: r.trouble,
		TVs: len(r.screens), Screens: r.screenViews(), Game: r.row.Game.ID,
		Address: r.entrance.place.Address, Outdoors: r.isPublic(),
	}
	if r.kind.MaxWatchers > 0 {
		desk.Places = r.kind.MaxPlayers
	}
	if !desk.Rehearsal && !desk.Outdoors { // Neither needs the local network.
		desk.Offline = r.entrance.place.Offline
		desk.Unreached = len(r.phones) == 0 && r.now-r.pulse.loaded >= unreachedAfter && !r.hub.Network.Reached()
	}
	for _, s := range r.seats.here() {
		desk.Seats = append(desk.Seats, r.seatLink(s))
	}
	for c := range r.clients {
		desk.TVWindow = desk.TVWindow || (c.window && c.rank == access.TV)
		if c.rank == access.Cohost {
			desk.Cohosts++
		}
	}
	return desk
}

func (r *Room) seatLink(s *seat) SeatLink {
	link := SeatLink{Guest: s.Guest, Signal: Gone, Key: s.key}
	link.Waiting, link.Watching = s.Status == waiting, s.Status == watching
	if phone := r.phones[s.Seat]; phone != nil {
		quality := phone.quality(r.now)
		link.Signal, link.RoundTrip, link.SyncError = quality.signal(), quality.usual, quality.doubt
		link.Polling = phone.arrival.Polling
	}
	if link.Signal == Gone && (s.key != "" || s.device == "") {
		link.Signal = Local
	}
	return link
}

func (q quality) signal() Signal {
	switch {
	case q.silence > goneAfter:
		return Gone
	case q.usual < 50:
		return Strong
	case q.usual < 150:
		return Good
	}
	return Weak
}
