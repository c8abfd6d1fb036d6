package media

import (
	"cmp"
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"parlor/backend/fault"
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

// MaxGiven is the size of the largest file that [Given] takes, in bytes.
const MaxGiven = 50 * megabyte

// Limit is the size of the largest file of the kind, in bytes. For no kind, it is that of any.
func (k Kind) Limit() int { return cmp.Or(kinds[k].limit, MaxGiven) }

// String is "file" for no kind.
func (k Kind) String() string { return cmp.Or(string(k), "file") }

// Prepare is [Picture], [Audio] or [Video].
func (k Kind) Prepare(data []byte) (File, error) { return kinds[k].prepare(data) }

// TooLarge is the refusal of a file past the [Kind.Limit].
func (k Kind) TooLarge() error { return tooLarge(k.String(), k.Limit()) }

// Is reports whether a file starts as some picture, sound or video does, usable or not.
func Is(start []byte) bool { return kindOf(mimetype.Detect(start).String()) != "" }

func kindOf(mimeType string) Kind {
	family, _, _ := strings.Cut(mimeType, "/")
	return map[string]Kind{"image": AsPicture, "audio": AsSound, "video": AsVideo}[family]
}

// Kind is what the file was prepared as.
func (f File) Kind() Kind { return kindOf(f.Type) }

// Given prepares a file that a person has chosen, as whatever it is. A photo may be larger than a board's, since it
// is scaled down. An MP4 or a WebM file is a video, unless the hint is that a sound is wanted.
func Given(data []byte, hint Kind) (File, error) {
	switch kind := kindOf(mimetype.Detect(data).String()); {
	case kind == "":
		return File{}, fault.New(fault.Invalid, "This is not a picture, a sound or a video. "+
			"Use a JPEG, PNG, GIF or WebP picture, an MP3, M4A, Ogg, FLAC or WAV sound, or an MP4 or WebM video.")
	case kind == AsPicture && len(data) > MaxGiven:
		return File{}, tooLarge("picture", MaxGiven)
	case kind == AsPicture:
		return preparePicture(data)
	case kind == AsVideo && hint == AsSound && len(data) <= MaxAudio:
		return Audio(data)
	default:
		return kind.Prepare(data)
	}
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
