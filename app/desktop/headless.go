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
