package web

import (
	"errors"
	"io"
	"net/http"
	"os"
	"time"

	"parlor/backend/fault"
)

var errStalled = fault.New(fault.Invalid,
	"The upload broke off: nothing arrived for %.0f s. Try again.", stallTimeout.Seconds())

// steadyBody is the body of a host's request, which may take as long as it needs while it keeps coming.
type steadyBody struct {
	io.ReadCloser
	control *http.ResponseController
	ended   bool
}

// steady returns a copy, since net/http goes by the original's body to tell how much of it was left unread.
func steady(w http.ResponseWriter, r *http.Request) *http.Request {
	copied := *r
	copied.Body = &steadyBody{ReadCloser: r.Body, control: http.NewResponseController(w), ended: r.ContentLength == 0}
	return &copied
}

func (b *steadyBody) Read(into []byte) (int, error) {
	// At the body's end net/http lifts the deadline. A later one would end the context of a route that is still at work.
	if !b.ended {
		_ = b.control.SetReadDeadline(time.Now().Add(stallTimeout)) // Only a fake writer has none.
	}
	n, err := b.ReadCloser.Read(into)
	b.ended = b.ended || err != nil
	if errors.Is(err, os.ErrDeadlineExceeded) {
		err = errStalled
	}
	return n, err
}
