// Package engine runs a game: its log, its time, undo and views. It knows no game, and it does no I/O: whoever owns
// a [Game] passes the time in and takes the new records out.
package engine

// Rules offer one game to the engine.
type Rules struct {
	// Commands are what people may send, and Events what the log may hold, by the names they travel under.
	Commands, Events Catalog
	// New returns the state before the first event.
	New func() State
	// WallTime is set for a game that goes on whether or not the server does. It cannot be paused, and its game time
	// is what [Game.KeepTime] says.
	WallTime bool
}

// State is one game's state, with the four pure functions that make it a game.
type State interface {
	// Decide holds every rule. It refuses the input, or emits its outcomes; a refusal comes before the first Emit.
	// Besides the game's own commands it is given [Begin], [Seated], [Left], [Presence], [Revised], [Located],
	// [Tick], [Buzzed], [BuzzedLate] and [Report].
	Decide(step *Step, in Input) error
	// Apply records an outcome. It judges nothing.
	Apply(event any)
	// Views returns the builder of one round of views, so that what they share is worked out once.
	// A view is the only thing that leaves the server.
	Views(live Live) func(Viewer) any
	// Due is the game time at which the state wants a [Tick].
	Due() (Millis, bool)
	// Status sums the game up for a list of games.
	Status() Status
}

// Racing is a [State] whose players race for a buzzer.
type Racing interface {
	// Gate describes the race at hand, if there is one.
	Gate() (Gate, bool)
}

// Teamed is a [State] in which several players may be one side.
type Teamed interface {
	// Side returns whom a player plays for, and whether they are the one who may type for that side.
	Side(player Seat) (side Seat, typing bool)
}

// Gate is what the buzzer needs to know of a race. Its times are game time.
type Gate struct {
	// Race differs from one race to the next.
	Race int
	// Announced is false while the players wait to hear when the gate opens.
	Announced bool
	Opens     Millis
	// Closes is 0 for a gate that stays open.
	Closes Millis
	// Decided is true once the game has been given the order.
	Decided bool
	// Lockout is the price of an early press.
	Lockout Millis
	// Strict asks for less trust in the phones' own stamps.
	Strict bool
	May    func(Seat) bool
	// Side names those who share a lock-out. If it is nil, nobody does.
	Side func(Seat) Seat
}

// Look is how the TV and the phones are dressed.
type Look string

// The looks. Classic is the zero value.
const (
	Classic    Look = ""
	Circus     Look = "circus"
	Conspiracy Look = "conspiracy"
)

// Looks are all that there are.
var Looks = []Look{Classic, Circus, Conspiracy}
