package ssh

import (
	"context"
	"io"

	"golang.org/x/time/rate"

	"parlor/backend/fault"
)

const (
	// Each key has the screen drawn again, so keys are taken no faster than a held one repeats.
	keyBytesPerSecond, keyBurst = 200, 1024
	// maxTyped is days of play. An escape sequence that never ends is kept whole until then.
	maxTyped = 1 << 20
)

// keyboard is a visitor's input, at a person's pace.
type keyboard struct {
	ctx   context.Context
	in    io.Reader
	pace  *rate.Limiter
	typed int
}

func newKeyboard(s *Session) *keyboard {
	return &keyboard{ctx: s.Context, in: s, pace: rate.NewLimiter(keyBytesPerSecond, keyBurst)}
}

func (k *keyboard) Read(p []byte) (int, error) {
	n, err := k.in.Read(p[:min(len(p), keyBurst)])
	if k.typed += n; k.typed > maxTyped {
		return 0, fault.New(fault.TooLarge, "That is more than %d kB of keys.", maxTyped>>10)
	}
	if gone := k.pace.WaitN(k.ctx, n); gone != nil {
		return 0, gone
	}
	return n, err
}
