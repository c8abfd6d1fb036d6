// Package media turns untrusted bytes into pictures, sounds and videos that are safe to keep and to serve.
//
// A file is judged by its content alone: its name and the type that it claims are never consulted.
package media

import (
	"crypto/sha256"
	"encoding/hex"

	"parlor/backend/fault"
)

const megabyte = 1 << 20

// The largest files that a board may hold, in bytes.
const (
	MaxPicture = 10 * megabyte
	MaxAudio   = 10 * megabyte
	MaxVideo   = 50 * megabyte
)

// File is a checked picture, sound or video.
type File struct {
	// ID is the SHA-256 of Data, in hex.
	ID string
	// Type is the MIME type to serve it with.
	Type string
	Data []byte
}

func newFile(mimeType string, data []byte) File {
	sum := sha256.Sum256(data)
	return File{ID: hex.EncodeToString(sum[:]), Type: mimeType, Data: data}
}

func tooLarge(noun string, limit int) error {
	return fault.New(fault.TooLarge, "The %s is larger than %d MB. Use a smaller one.", noun, limit/megabyte)
}
