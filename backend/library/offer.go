package library

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"io"
	"slices"
	"sync"

	"parlor/backend/fault"
	"parlor/backend/library/gather"
)

// Offer is a file that waits for the host's yes. It has a Problem, or else a Kind, a Name and a Preview. A Problem
// that other Choices might put right has a Kind and a Preview too.
type Offer struct {
	ID       string `json:"id"`
	FileName string `json:"fileName"`
	Problem  string `json:"problem,omitzero"`
	Kind     string `json:"kind,omitzero"`
	Name     string `json:"name,omitzero"`
	Preview  any    `json:"preview,omitzero"`
	// Kinds are there if the file could be of several. The choice "kind" takes one of them.
	Kinds []string `json:"kinds,omitzero"`
	// Choices are the host's corrections so far.
	Choices map[string]string `json:"choices,omitzero"`
	// Downloading is there until each link has been tried. The Preview then changes.
	Downloading *gather.Progress `json:"downloading,omitzero"`
	// Media is set for a picture, a sound or a video that came without a board. An editor may take it.
	Media bool `json:"media,omitzero"`
	// Unused are the media that were dropped with the file, and that it does not name.
	Unused []string `json:"unused,omitzero"`
}

// An offer reads its file again whenever more is known: a choice, a file that it names, the end of its downloads.
type offer struct {
	id      string
	formats []Format
	sum     [sha256.Size]byte
	unread  error  // why the file was never read as a document
	loose   []byte // the file, if that is because it is media

	// reading is held while source changes and is read, which may take seconds.
	reading        sync.Mutex
	source         Source
	companions     []string
	companionBytes int

	mu    sync.Mutex
	shown Offer
	draft Draft
	// stop ends the downloads, and settled is closed once their outcome has been read. Both are nil without any.
	stop    context.CancelFunc
	settled chan struct{}
	gone    bool
}

func newOffer(formats []Format, source Source, sum [sha256.Size]byte, unread error) *offer {
	o := &offer{id: rand.Text(), formats: formats, source: source, sum: sum, unread: unread}
	if errors.Is(unread, errAlone) {
		o.loose = source.Data
	}
	if unread != nil {
		o.source.Data = nil
	}
	o.change(func(*Source) {})
	return o
}

func (o *offer) change(edit func(*Source)) {
	o.reading.Lock()
	defer o.reading.Unlock()
	edit(&o.source)
	o.refresh(nil)
}

func (o *offer) read() reading {
	if o.unread != nil {
		return reading{problem: o.unread}
	}
	return readAs(o.formats, o.source)
}

// absorb takes a file that the offer has already, or that is the other half of its own, and reports whether it did.
func (o *offer) absorb(file Source, sum [sha256.Size]byte, folders []gather.Folder) bool {
	o.reading.Lock()
	defer o.reading.Unlock()
	joins := func(f Format) bool { return f.Joins != nil && f.Joins(o.source, file) }
	switch {
	// Some systems report one drop twice: to the page, and to the app, which alone knows its folder.
	case o.source.Name == file.Name && o.sum == sum:
		o.source.Dir = cmp.Or(o.source.Dir, file.Dir)
	case slices.ContainsFunc(o.source.With, file.same):
	case o.unread == nil && slices.ContainsFunc(o.formats, joins):
		o.source.With = append(o.source.With, file)
	default:
		return false
	}
	for _, folder := range folders {
		o.source.Gatherer.Add(folder)
	}
	o.refresh(nil)
	return true
}

func (s Source) same(other Source) bool {
	return s.Name == other.Name && bytes.Equal(s.Data, other.Data)
}

// refresh must be called with the reading lock held, and is told which downloads have just ended, if any.
func (o *offer) refresh(ended chan struct{}) {
	read := o.read()
	o.mu.Lock()
	defer o.mu.Unlock()
	if ended == o.settled {
		o.stop, o.settled = nil, nil
	}
	o.draft, o.shown = read.draft, Offer{
		ID: o.id, FileName: o.source.Name, Kind: read.kind, Kinds: read.kinds, Name: read.draft.Name,
		Preview: read.draft.Preview, Choices: o.source.Choices, Unused: o.unused(), Media: o.loose != nil,
	}
	for _, joined := range o.source.With {
		o.shown.FileName += " and " + joined.Name
	}
	if read.problem != nil {
		o.shown.Problem = fault.Of(read.problem).Message
	} else if o.settled == nil && !o.gone {
		o.download()
	}
}

func (o *offer) unused() (names []string) {
	for _, name := range o.companions {
		if !o.source.Gatherer.Wants(name) {
			names = append(names, name)
		}
	}
	return names
}

// download must be called with both locks held.
func (o *offer) download() {
	ctx, stop := context.WithCancel(context.Background())
	done := o.source.Gatherer.Download(ctx)
	if done == nil {
		stop()
		return
	}
	settled := make(chan struct{})
	o.stop, o.settled = stop, settled
	go func() {
		defer close(settled)
		defer stop()
		<-done
		o.reading.Lock()
		defer o.reading.Unlock()
		o.refresh(settled)
	}()
}

func (o *offer) accompany(fileName string, data []byte) error {
	o.reading.Lock()
	defer o.reading.Unlock()
	if o.companionBytes += len(data); o.companionBytes > maxCompanions {
		return fault.New(fault.TooLarge, "The files that come with a board may have %d MB in all.", maxCompanions>>20)
	}
	if !slices.Contains(o.companions, fileName) {
		o.companions = append(o.companions, fileName)
	}
	o.source.Gatherer.Add(gather.Listed([]string{fileName}, func(string) (io.ReadCloser, error) {
		return io.NopCloser(bytes.NewReader(data)), nil
	}))
	o.refresh(nil)
	return nil
}

func (o *offer) view() Offer {
	o.mu.Lock()
	defer o.mu.Unlock()
	shown := o.shown
	if o.settled != nil {
		shown.Downloading = new(o.source.Gatherer.Progress())
	}
	return shown
}

// stopDownloads also keeps any more from starting, if the offer is gone.
func (o *offer) stopDownloads(gone bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.gone = o.gone || gone; o.stop != nil {
		o.stop()
	}
}

// final waits for the downloads, and returns what would then be imported.
func (o *offer) final() (Offer, Draft) {
	for {
		o.mu.Lock()
		shown, draft, settled := o.shown, o.draft, o.settled
		o.mu.Unlock()
		if settled == nil {
			return shown, draft
		}
		<-settled
	}
}
