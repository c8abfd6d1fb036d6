//go:build !desktop && !bindings

package desktop

import (
	"io"

	"parlor/backend/server"
)

// Run returns [ErrHeadless].
func Run(server.Config, []string) error { return ErrHeadless }

// RunTV returns [ErrHeadless].
func RunTV(io.Reader, io.Writer) error { return ErrHeadless }

// Alert has no way to show anything.
func Alert(_, _ string) {}

// Check returns [ErrHeadless].
func Check() error { return ErrHeadless }
