// Package games says what a game must offer the server. Each game is a folder below it.
package games

import (
	"parlor/backend/library"
	"parlor/backend/room"
	"parlor/backend/ssh"
)

// Kind is one game: how its content is read, and how it is played.
type Kind struct {
	Content library.Format
	Play    room.Kind
	Brief   Brief
	// Terminal is set for the one game that can be played over SSH.
	Terminal *ssh.Game
}

// Brief is what an assistant is told of a game, besides the schema of its documents.
type Brief struct {
	// Noun is what one of its documents is called.
	Noun string
	// Guide says how to write one that plays well.
	Guide string
}
