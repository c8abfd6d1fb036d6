package engine

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"parlor/backend/fault"
)

// Game is a game in memory. One goroutine owns it. After a panic in any method it must be loaded again.
type Game struct {
	rules Rules
	seed  []byte
	state State
	clock Clock

	steps   []Record        // the steps in effect: the log without what was undone
	unsaved []Record        // see [Game.Unsaved]
	done    map[string]bool // ids of the commands that have acted
	undos   int
}

func newGame(rules Rules, seed []byte) *Game {
	return &Game{rules: rules, seed: seed, state: rules.New(), done: map[string]bool{}}
}

// Start begins a game of the content. The seed must be secret; now is the server's time.
func Start(rules Rules, seed []byte, content json.RawMessage, now Millis) (*Game, error) {
	return Follow(nil, rules, seed, content, now)
}

// Follow is [Start] for a game that comes after another, which may be nil. Without content, it plays the same again.
func Follow(before *Game, rules Rules, seed []byte, content json.RawMessage, now Millis) (*Game, error) {
	return start(before, rules, seed, Begin{Content: content}, now)
}

// Return is [Follow] where games of other kinds have come between the two.
func Return(before *Game, rules Rules, seed []byte, content json.RawMessage, now Millis) (*Game, error) {
	return start(before, rules, seed, Begin{Content: content, Returning: true}, now)
}

func start(before *Game, rules Rules, seed []byte, begin Begin, now Millis) (*Game, error) {
	g := newGame(rules, seed)
	if before != nil {
		begin.Before = before.state
	}
	g.clock.Since = now
	return g, g.Do(now, Input{From: Viewer{Role: Room}, Command: begin}, Live{})
}

// Parse returns the command that a person sent.
func (g *Game) Parse(sent Named) (any, error) { return parse(sent, g.rules.Commands, Controls) }

func parse(sent Named, catalogs ...Catalog) (any, error) {
	command, err := decode(sent, catalogs...)
	switch {
	case errors.Is(err, ErrUnknownName):
		return nil, Refuse("This game has no such command.")
	case err != nil:
		return nil, Refuse("That command is malformed (%v).", err)
	}
	return command, nil
}

// Turn returns the turn that a prompt names, or 0 if it is from before an undo or from another game.
func (g *Game) Turn(prompt Prompt) Turn {
	number, ok := strings.CutPrefix(string(prompt), g.epoch())
	if !ok {
		return 0
	}
	turn, _ := strconv.Atoi(number)
	return Turn(turn)
}

// Do decides one input at the server's time now. A command that has already acted succeeds, and does nothing.
func (g *Game) Do(now Millis, in Input, live Live) error {
	if g.done[commandID(in)] {
		return nil
	}
	var err error
	switch in.Command.(type) {
	case Pause, Resume, Undo:
		err = g.control(now, in, live)
	default:
		err = g.decide(g.clock.Game(now), in, g.live(live))
	}
	if g.clock.Paused && g.Status().Stage != Playing { // A lobby or a podium has nothing to pause.
		g.clock = Clock{At: g.clock.At, Since: now}
	}
	return err
}

func (g *Game) control(now Millis, in Input, live Live) error {
	if in.From.Role != Host && in.From.Role != Room {
		return fault.New(fault.Forbidden, "Only the host can do that.")
	}
	if in.Command == (Undo{}) {
		return g.undo(now, in, live)
	}
	if pause := in.Command == (Pause{}); pause != g.clock.Paused && g.pausable() {
		// The lead lets open buzzers come back at the same moment on every phone.
		g.clock = Clock{Paused: pause, At: g.clock.Game(now), Since: now + live.Lead}
		g.append(Record{At: g.clock.At, ID: commandID(in)}) // It keeps the time left through a restart.
	}
	return nil
}

func (g *Game) decide(at Millis, in Input, live Live) error {
	step := &Step{Now: at, Live: live, Again: in.again, game: g, record: Record{At: at, ID: commandID(in)}}
	err := g.state.Decide(step, in)
	if len(step.record.Events) == 0 {
		return err
	}
	if err != nil {
		panic(fmt.Sprintf("engine: %T was refused after it had an outcome: %v", in.Command, err))
	}
	if step.stands {
		command := encode(in.Command, g.rules.Commands, fromRoom)
		step.record.Stands = &StandingInput{From: in.From, Turn: in.Turn, Command: command}
	}
	g.append(step.record)
	return nil
}

// Views returns the builder of one round of views.
func (g *Game) Views(live Live) func(Viewer) any { return g.state.Views(g.live(live)) }

// Due is the server's time at which the game wants a [Tick].
func (g *Game) Due() (Millis, bool) {
	at, ok := g.state.Due()
	return g.clock.Server(at), ok && !g.clock.Paused
}

// Gate describes the race at hand, if there is one, in the server's time.
func (g *Game) Gate() (Gate, bool) {
	racing, ok := g.state.(Racing)
	if !ok {
		return Gate{}, false
	}
	gate, ok := racing.Gate()
	gate.Race += g.undos << 20 // An undo brings a race's number back, but not its presses.
	gate.Side = func(player Seat) Seat {
		side, _ := g.Side(player)
		return side
	}
	gate.Opens = g.clock.Server(gate.Opens)
	if gate.Closes != 0 {
		gate.Closes = g.clock.Server(gate.Closes)
	}
	return gate, ok
}

// Side returns whom a player plays for, and whether they may type for that side.
func (g *Game) Side(player Seat) (side Seat, typing bool) {
	if teamed, ok := g.state.(Teamed); ok {
		return teamed.Side(player)
	}
	return player, true
}

func (g *Game) pausable() bool { return !g.rules.WallTime && g.Status().Stage == Playing }

// KeepTime tells a game on [Rules.WallTime] what the wall clock shows at the server's time now. Its time never goes
// back, although that clock may.
func (g *Game) KeepTime(now, wall Millis) {
	if g.rules.WallTime && wall > g.clock.Game(now) {
		g.clock = Clock{At: wall, Since: now}
	}
}

// Clock returns the game's clock.
func (g *Game) Clock() Clock { return g.clock }

// Status sums the game up.
func (g *Game) Status() Status { return g.state.Status() }

func (g *Game) live(live Live) Live {
	live.Paused, live.epoch = g.clock.Paused, g.epoch()
	return live
}

// epoch starts every prompt. It differs between games, and after each undo.
func (g *Game) epoch() string {
	game := sha256.Sum256(append([]byte("prompt"), g.seed...))
	return fmt.Sprintf("%x.%d.", game[:3], g.undos)
}

// commandID includes the sender, so that nobody can use up another's ids.
func commandID(in Input) string {
	if in.ID == "" {
		return ""
	}
	return string(in.From.Seat) + "/" + in.ID
}
