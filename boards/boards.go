// Package boards holds the boards that come with Parlor, in the same formats that a host imports.
package boards

import "embed"

// Files holds one board in each file, at its root.
//
//go:embed *.csv *.json
var Files embed.FS
