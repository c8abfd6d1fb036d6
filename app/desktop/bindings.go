//go:build !desktop && bindings

package desktop

import (
	"io"

	"parlor/backend/server"
)

// Run succeeds at once. `wails build` runs the program with the "bindings" tag to generate JavaScript for its bound
// methods, and fails if the program does. Parlor binds none.
func Run(server.Config, []string) error { return nil }

// RunTV returns [ErrHeadless].
func RunTV(io.Reader, io.Writer) error { return ErrHeadless }

// Alert has no way to show anything.
func Alert(_, _ string) {}

// Check finds nothing wrong, so that [Run] is reached.
func Check() error { return nil }
