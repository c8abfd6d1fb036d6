package protocol

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/room"
)

// line is an action, or what is wrong with it.
type line struct {
	Action
	problem error
}

// Someone who tries the protocol by hand under ssh -t has no other way out than these keys.
const controlC, controlD = 3, 4

// readLines sends every line that is not blank, and closes the channel at the end of the input.
func readLines(ctx context.Context, input io.Reader, lines chan<- line) {
	defer close(lines)
	for in, more := bufio.NewReader(input), true; more; {
		var text []byte
		if text, more = readLine(in); len(bytes.TrimSpace(text)) == 0 {
			continue
		}
		select {
		case lines <- parse(text):
		case <-ctx.Done():
			return
		}
	}
}

// readLine keeps one byte more than a line may have.
func readLine(in io.ByteReader) (text []byte, more bool) {
	for {
		switch b, err := in.ReadByte(); {
		case err != nil, len(text) == 0 && (b == controlC || b == controlD):
			return text, false
		case b == '\n' || b == '\r':
			return text, true
		case len(text) <= room.MaxMessage:
			text = append(text, b)
		}
	}
}

func parse(text []byte) (l line) {
	if len(text) > room.MaxMessage {
		return line{problem: fault.New(fault.TooLarge, "A line has at most %d kB.", room.MaxMessage>>10)}
	}
	// PowerShell begins what it pipes with a byte order mark.
	err := json.Unmarshal(bytes.TrimPrefix(text, []byte("\uFEFF")), &l.Action)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		l.problem = engine.Refuse("Every field of an action is a string, and %q is not.", wrong.Field)
	} else if err != nil || l.Action.Action == "" {
		l.problem = engine.Refuse(`Send one JSON object on each line, such as {"action": "name", "name": "BOT"}.`)
	}
	return l
}
