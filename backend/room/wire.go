package room

import (
	"encoding/json"

	"parlor/backend/engine"
	"parlor/backend/fault"
)

// MaxMessage is the most bytes that a page may send at once.
const MaxMessage = 16 << 10

// UpType is the kind of an [Up] message.
type UpType string

// What pages send.
const (
	UpHello   UpType = "hello"   // Token, Since, and for an owner, Room: always the first message
	UpDo      UpType = "do"      // ID, Name, Args and Prompt: a command, which is acknowledged
	UpPong    UpType = "pong"    // Sent, as the ping had it, and Stamp
	UpPress   UpType = "press"   // Stamp, and from an owner, Seat: a buzzer was pressed
	UpDraft   UpType = "draft"   // Prompt and Text: what has been typed so far
	UpShowing UpType = "showing" // On: whether an owner's page stands in for a TV
	UpScreen  UpType = "screen"  // Condition: from a TV or an owner that will report what it plays, and on a change
	UpReport  UpType = "report"  // Report: media have started, ended or failed
)

// Up is a message from a page.
type Up struct {
	Type      UpType          `json:"t"`
	Token     string          `json:"token,omitzero"`
	Room      string          `json:"room,omitzero"`
	ID        string          `json:"id,omitzero"`
	Name      string          `json:"name,omitzero"`
	Args      json.RawMessage `json:"args,omitzero"`
	Prompt    engine.Prompt   `json:"prompt,omitzero"`
	Text      string          `json:"text,omitzero"`
	Sent      engine.Millis   `json:"sent,omitzero"`
	Seat      engine.Seat     `json:"seat,omitzero"`
	On        bool            `json:"on,omitzero"`
	Condition Condition       `json:"condition,omitzero"`
	Report    *engine.Report  `json:"report,omitzero"`
	// Since is when the page first connected, by its own calendar. Of two pages on one seat, the later keeps it.
	Since int64 `json:"since,omitzero"`
	// Stamp is a reading of the page's own clock, in whole milliseconds.
	Stamp engine.Millis `json:"stamp,omitzero"`
}

// DownType is the kind of a [Down] message.
type DownType string

// What pages are sent.
const (
	DownView DownType = "view" // View: all that the page may know, whenever it changes
	DownAck  DownType = "ack"  // ID, and Error if the command was refused; otherwise it is saved
	DownPing DownType = "ping" // Sent, and once it is known, Offset: to be answered at once
	DownBye  DownType = "bye"  // Bye, and perhaps Error: the last message
)

// Bye is why a page is sent away.
type Bye string

// The reasons to go.
const (
	ByeRetry    Bye = "retry"    // connect again
	ByeIdle     Bye = "idle"     // a TV has no game to show: ask again soon
	ByeUnknown  Bye = "unknown"  // the token is not valid
	ByeClosed   Bye = "closed"   // the room is no more
	ByeRemoved  Bye = "removed"  // by the host
	ByeLeft     Bye = "left"     // the player gave up the seat
	ByeReplaced Bye = "replaced" // the seat is in use in a newer tab
)

// Down is a message to a page.
type Down struct {
	Type  DownType      `json:"t"`
	View  *View         `json:"view,omitzero"`
	ID    string        `json:"id,omitzero"`
	Error *fault.Error  `json:"error,omitzero"`
	Sent  engine.Millis `json:"sent,omitzero"`
	// Offset is the page's clock less the server's.
	Offset *engine.Millis `json:"offset,omitzero"`
	Bye    Bye            `json:"bye,omitzero"`
}

// Encode returns the message as it is sent.
func (d Down) Encode() []byte {
	encoded, err := json.Marshal(d)
	if err != nil {
		panic(err) // Views are plain data.
	}
	return encoded
}

// Dismissal is an error that a page is told of in a [DownBye].
type Dismissal struct {
	Bye Bye
}

func (d Dismissal) Error() string { return "dismissed: " + string(d.Bye) }
