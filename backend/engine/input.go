package engine

import "encoding/json"

// Seat names a player for as long as their room lasts.
type Seat string

// Guest is a player as the others see them.
type Guest struct {
	Seat     Seat   `json:"seat"`
	Name     string `json:"name"`
	Portrait string `json:"portrait"`
	// Program is set if no person plays this seat.
	Program bool `json:"program,omitzero"`
}

// Role is the part that someone plays in a game.
type Role string

// The roles.
const (
	Host   Role = "host"
	TV     Role = "tv"
	Player Role = "player"
	Room   Role = "room" // the server itself
	// Stranger has an outing's link, and has not signed in.
	Stranger Role = "stranger"
)

// Viewer is who sends an input or is sent a view.
type Viewer struct {
	Role Role `json:"role"`
	// Seat is a player's. For a host's view, it may name the side that they are looking at.
	Seat Seat `json:"seat,omitzero"`
}

// Turn counts the moments at which a game waits for something, from 1. It leaves the server only as a [Prompt].
type Turn int

// Prompt names a turn to the outside. Undo brings a turn back, but never its prompt.
type Prompt string

// Input is one thing for a game to decide.
type Input struct {
	From Viewer
	// ID is the sender's name for the command, so that one sent twice acts once. It may be empty.
	ID string
	// Turn is the turn that the command answers, or 0 if it names none that could be current.
	Turn    Turn
	Command any

	again bool
}

// Begin is a game's first input.
type Begin struct {
	// Content is nil for another game of whatever Before played.
	Content json.RawMessage
	// Before is the last game of this kind in the room, if any. The rules may carry over what they like of it.
	Before State
	// Returning is set if the room has played other kinds since.
	Returning bool
}

// Seated tells of a player who joined or was renamed. The room may repeat it.
type Seated struct {
	Guest
}

// Left tells of a player who is gone for good. The room may repeat it.
type Left struct {
	Seat Seat `json:"seat"`
}

// Presence tells whether a player's phone is there, to a game that waits for its players. The room repeats it.
type Presence struct {
	Seat Seat
	Away bool
}

// Revised brings a game the content that it began with, as that has since been edited. The room may repeat it.
type Revised struct {
	Content json.RawMessage
}

// Located tells a game that there are [Live.Fixes] for the player.
type Located struct {
	Seat Seat
}

// Tick tells a game that the time it named as due has come.
type Tick struct{}

// Buzzed is the result of a race, fastest first.
type Buzzed struct {
	Order []Press
}

// BuzzedLate tells of presses that came after the result of a race. The room may repeat them.
type BuzzedLate struct {
	Presses []Press
}

// Press is one player's buzz.
type Press struct {
	Seat Seat `json:"seat"`
	// By is the player, where the rules have put their team in Seat.
	By Seat `json:"by,omitzero"`
	// After is the time since the buzzers opened.
	After Millis `json:"after"`
	// Suspect marks a press that was back-dated by far more than its phone's usual delay.
	Suspect bool `json:"suspect,omitzero"`
}

// Report is a screen's word on the picture, sound or video that it was told to play.
type Report struct {
	// Take is the number that the view gave that playing.
	Take  int        `json:"take"`
	State MediaState `json:"state"`
	// At is how far it has got. Length is 0 if the screen cannot tell.
	At     Millis `json:"at,omitzero"`
	Length Millis `json:"length,omitzero"`
}

// MediaState is what a [Report] says.
type MediaState string

// What can be reported.
const (
	MediaStarted MediaState = "started"
	MediaEnded   MediaState = "ended"
	MediaFailed  MediaState = "failed"
)

// Pause stops game time.
type Pause struct{}

// Resume starts game time again.
type Resume struct{}

// Undo rewinds to before the host's last action.
type Undo struct{}

// Controls are the commands that a host has in every game.
var Controls = Catalog{"pause": Pause{}, "resume": Resume{}, "undo": Undo{}}

// fromRoom names the room's inputs that the log may hold. Nobody can send these.
var fromRoom = Catalog{"room.seated": Seated{}, "room.left": Left{}}
