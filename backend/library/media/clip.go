package media

import (
	"github.com/gabriel-vasile/mimetype"

	"parlor/backend/fault"
)

// What browsers can play: the type that is detected, and the type to serve it with.
var (
	audioTypes = map[string]string{
		"audio/mpeg":  "audio/mpeg",
		"audio/aac":   "audio/aac",
		"audio/flac":  "audio/flac",
		"audio/ogg":   "audio/ogg",
		"audio/wav":   "audio/wav",
		"audio/mp4":   "audio/mp4",
		"audio/x-m4a": "audio/mp4",
		// These containers begin the same way whether or not they hold a picture.
		"video/mp4":  "audio/mp4",
		"video/webm": "audio/webm",
	}
	videoTypes = map[string]string{
		"video/mp4":   "video/mp4",
		"video/x-m4v": "video/mp4",
		"video/webm":  "video/webm",
	}
)

// Audio accepts a sound, unchanged. Only its container is checked, not the codec inside.
func Audio(data []byte) (File, error) {
	if len(data) > MaxAudio {
		return File{}, tooLarge("sound", MaxAudio)
	}
	served, ok := audioTypes[mimetype.Detect(data).String()]
	if !ok {
		return File{}, fault.New(fault.Invalid,
			"The file is not a sound that Parlor can play. Save it as MP3, M4A, Ogg, FLAC or WAV.")
	}
	return newFile(served, data), nil
}

// Video accepts a video, unchanged. Only its container is checked, not the codecs inside.
func Video(data []byte) (File, error) {
	if len(data) > MaxVideo {
		return File{}, tooLarge("video", MaxVideo)
	}
	served, ok := videoTypes[mimetype.Detect(data).String()]
	if !ok {
		return File{}, fault.New(fault.Invalid, "The file is not a video that Parlor can play. Save it as MP4 or WebM.")
	}
	return newFile(served, data), nil
}
