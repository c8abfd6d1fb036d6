// Package themes holds the themes of Heist that come with Parlor.
package themes

import "embed"

// Files holds one theme in each file, at its root.
//
//go:embed *.json
var Files embed.FS
