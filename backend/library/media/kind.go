package media

import (
	"strings"

	"github.com/gabriel-vasile/mimetype"
)

// Kind is what a file is wanted as, by the word that a message would use.
type Kind string

// The kinds.
const (
	AsPicture Kind = "picture"
	AsSound   Kind = "sound"
	AsVideo   Kind = "video"
)

var kinds = map[Kind]struct {
	limit   int
	prepare func([]byte) (File, error)
}{
	AsPicture: {MaxPicture, Picture},
	AsSound:   {MaxAudio, Audio},
	AsVideo:   {MaxVideo, Video},
}

// Limit is the size of the largest file of the kind, in bytes.
func (k Kind) Limit() int { return kinds[k].limit }

// Prepare is [Picture], [Audio] or [Video].
func (k Kind) Prepare(data []byte) (File, error) { return kinds[k].prepare(data) }

// TooLarge is the refusal of a file past the [Kind.Limit].
func (k Kind) TooLarge() error { return tooLarge(string(k), k.Limit()) }

// Is reports whether a file starts as some picture, sound or video does, usable or not.
func Is(start []byte) bool {
	family, _, _ := strings.Cut(mimetype.Detect(start).String(), "/")
	return family == "image" || family == "audio" || family == "video"
}

// Name is what to call the file outside the library.
func (f File) Name() string {
	const length = 16
	name := f.ID[:min(length, len(f.ID))]
	if known := mimetype.Lookup(f.Type); known != nil {
		name += known.Extension()
	}
	return name
}
