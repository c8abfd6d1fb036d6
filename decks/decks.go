// Package decks holds the decks of Blanks that come with Parlor, in a format that a host can import.
package decks

import "embed"

// Files holds one deck in each file, at its root.
//
//go:embed *.json
var Files embed.FS
