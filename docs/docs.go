// Package docs is the manual, which assistants can read too.
package docs

import "embed"

// Pages are its Markdown files.
//
//go:embed *.md
var Pages embed.FS
