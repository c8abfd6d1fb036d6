package library

import (
	"context"
	"io"
	"regexp"

	"parlor/backend/fault"
	"parlor/backend/library/gather"
	"parlor/backend/library/media"
	"parlor/backend/store"
)

// Held is a media file that a document can now use.
type Held struct {
	ID   string     `json:"id"`
	Kind media.Kind `json:"kind"`
	URL  string     `json:"url"`
}

// Hold adds a picture, a sound or a video to the library. The hint, which may be empty, decides for a file that could
// be either of the last two. A size that is not known is negative.
func (l *Library) Hold(file io.Reader, size int64, hint media.Kind) (Held, error) {
	if size > media.MaxGiven {
		return Held{}, media.Kind("").TooLarge()
	}
	data, err := readAll(io.LimitReader(file, media.MaxGiven+1), size) // One byte too many is enough to be refused.
	if err != nil {
		return Held{}, err
	}
	return l.hold(media.Given(data, hint))
}

// HoldOffered is [Library.Hold] for a file that was dropped on the app's window, which a page is not always handed.
// The offer is gone afterwards, even if the file is of no use.
func (l *Library) HoldOffered(id string, hint media.Kind) (Held, error) {
	data, err := l.TakeOffered(id)
	if err != nil {
		return Held{}, err
	}
	return l.hold(media.Given(data, hint))
}

// TakeOffered returns a media file that was dropped by itself, and forgets its offer.
func (l *Library) TakeOffered(id string) ([]byte, error) {
	o, err := l.find(id)
	if err != nil || o.loose == nil {
		return nil, store.ErrNotFound
	}
	l.Decline(id)
	return o.loose, nil
}

// HoldPortable is [Library.Hold] for a picture or a sound that phones will fetch on a weak signal.
func (l *Library) HoldPortable(file io.Reader) (Held, error) {
	data, err := readAll(io.LimitReader(file, media.MaxPortable+1), -1)
	if err != nil {
		return Held{}, err
	}
	return l.hold(media.Portable(data))
}

var webLink = regexp.MustCompile(`(?i)^https?://`)

// HoldLink is [Library.Hold] for a file on the web.
func (l *Library) HoldLink(ctx context.Context, link string, hint media.Kind) (Held, error) {
	switch {
	case !webLink.MatchString(link):
		return Held{}, fault.New(fault.Invalid, "A link starts with https://. Copy the address of the file itself.")
	case l.Web == nil:
		return Held{}, fault.New(fault.Unavailable, "This Parlor downloads nothing. Save the file, and add that.")
	}
	data, err := l.Web.Get(ctx, gather.Want{URL: link})
	if err != nil {
		return Held{}, err
	}
	return l.hold(media.Given(data, hint))
}

func (l *Library) hold(file media.File, err error) (Held, error) {
	if err == nil {
		err = l.store.AddMedia(file.ID, file.Type, file.Data)
	}
	if err != nil {
		return Held{}, err
	}
	return Held{ID: file.ID, Kind: file.Kind(), URL: l.MediaURL(file.ID)}, nil
}
