package media

import (
	"github.com/gabriel-vasile/mimetype"

	"parlor/backend/fault"
)

const (
	// MaxPortable is the size of the largest file that [Portable] takes, in bytes.
	MaxPortable  = 12 * megabyte
	portableSide = 1600
)

// Portable prepares a picture or a sound for phones that are out of doors.
func Portable(data []byte) (File, error) {
	switch kind := kindOf(mimetype.Detect(data).String()); {
	case len(data) > MaxPortable:
		return File{}, tooLarge(kind.String(), MaxPortable)
	case kind == AsPicture:
		return fitPicture(data, portableSide, portableSide)
	case kind == "":
		return File{}, fault.New(fault.Invalid, "This is not a JPEG or PNG picture, nor a sound.")
	default: // A voice memo may be in a video's container.
		return Audio(data)
	}
}
