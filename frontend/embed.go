// Package frontend carries the built pages into the binary.
package frontend

import (
	"embed"
	"io/fs"
)

//go:embed all:dist
var built embed.FS

// Pages are the three shells, and their assets folder.
var Pages, _ = fs.Sub(built, "dist") // It fails only for an invalid name.
