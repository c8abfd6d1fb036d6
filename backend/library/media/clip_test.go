package media_test

import (
	"strings"
	"testing"

	"parlor/backend/fault"
	"parlor/backend/library/media"
)

// How files of each kind begin.
const (
	wav  = "RIFF\x24\x00\x00\x00WAVEfmt \x10\x00\x00\x00"
	flac = "fLaC\x00\x00\x00\x22"
	m4a  = "\x00\x00\x00\x18ftypM4A \x00\x00\x00\x00M4A mp42"
	mp4  = "\x00\x00\x00\x18ftypisom\x00\x00\x00\x00isommp42"
	heic = "\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic"
	webm = "\x1A\x45\xDF\xA3\x9F\x42\x86\x81\x01\x42\x82\x84webm\x42\x87\x81\x02"
)

func TestClipsAreJudgedByContent(t *testing.T) {
	for _, c := range []struct{ data, asAudio, asVideo string }{
		{wav, "audio/wav", ""},
		{flac, "audio/flac", ""},
		{m4a, "audio/mp4", ""},
		{mp4, "audio/mp4", "video/mp4"},
		{webm, "audio/webm", "video/webm"},
		{heic, "", ""},
		{"#EXTM3U\nsong.mp3\n", "", ""},
		{"<html></html>", "", ""},
		{"", "", ""},
	} {
		wantClip(t, media.Audio, c.data, c.asAudio)
		wantClip(t, media.Video, c.data, c.asVideo)
	}
}

func wantClip(t *testing.T, accept func([]byte) (media.File, error), data, mimeType string) {
	t.Helper()
	file, err := accept([]byte(data))
	if file.Type != mimeType || fault.Is(err, fault.Invalid) != (mimeType == "") {
		t.Errorf("%q: got %q and error %v, want %q", data, file.Type, err, mimeType)
	}
	if err == nil && string(file.Data) != data {
		t.Errorf("%q was changed", data)
	}
}

func TestClipLimits(t *testing.T) {
	long := make([]byte, media.MaxVideo+1)
	copy(long, mp4)
	for says, c := range map[string]struct {
		accept func([]byte) (media.File, error)
		limit  int
	}{"10 MB": {media.Audio, media.MaxAudio}, "50 MB": {media.Video, media.MaxVideo}} {
		if _, err := c.accept(long[:c.limit]); err != nil {
			t.Errorf("at %s: %v", says, err)
		}
		if _, err := c.accept(long[:c.limit+1]); !fault.Is(err, fault.TooLarge) || !strings.Contains(err.Error(), says) {
			t.Errorf("past %s: %v", says, err)
		}
	}
}
