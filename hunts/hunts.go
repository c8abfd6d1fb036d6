// Package hunts holds the hunt that comes with Parlor.
package hunts

import "embed"

// Files holds one definition in each file, at its root.
//
//go:embed *.json
var Files embed.FS

// Pictures has those that the definitions name, in its folder "pictures".
//
//go:embed pictures/*.jpg
var Pictures embed.FS
