// Package gather finds the pictures, sounds and videos that a document names but does not hold: among the files that
// came with it, or on the web.
package gather

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/backend/fault"
	"parlor/backend/library/media"
)

const (
	// MaxLinks are downloaded for one import.
	MaxLinks        = 40
	downloadsAtOnce = 4
	importTimeLimit = 2 * time.Minute
	// preparedAtOnce bounds memory: a picture can unpack to hundreds of megabytes.
	preparedAtOnce = 2
)

var (
	// ErrPending is the outcome of a link until [Gatherer.Download] has tried it.
	ErrPending = fault.New(fault.Unavailable, "It is still being downloaded.")

	errOffline = fault.New(fault.Unavailable, "The link was not downloaded.")
	errTooMany = fault.New(fault.TooLarge, "One import downloads at most %d links.", MaxLinks)
	errAbsent  = fault.New(fault.NotFound, "The file did not come with the board. Drop it on the preview to add it.")
)

// Want is a file that a document names. With both a Name and a URL, the name is tried first.
type Want struct {
	Kind      media.Kind
	Name, URL string
}

// Outcome is a file, or why there is none, in words fit to show.
type Outcome struct {
	File media.File
	Err  error
}

// Progress counts the links that are being downloaded.
type Progress struct {
	Done  int `json:"done"`
	Total int `json:"total"`
}

// Gatherer serves one import, and remembers what it has found, since a file is read again whenever the host changes
// a choice. It is safe for concurrent use.
type Gatherer struct {
	web       *Web
	preparing chan struct{}

	mu       sync.Mutex
	folders  []Folder
	known    map[Want]Outcome // by name alone, or by URL alone
	wanted   []Want           // by the last Find
	pending  []Want
	progress Progress
}

// New returns a gatherer. Without a web, it downloads nothing.
func New(web *Web, folders ...Folder) *Gatherer {
	return &Gatherer{
		web: web, folders: folders, known: map[Want]Outcome{}, preparing: make(chan struct{}, preparedAtOnce),
	}
}

// Add gives it one more place to look, before the others: a file that is dropped later replaces one that was no use.
func (g *Gatherer) Add(folder Folder) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.folders = slices.Insert(slices.Clone(g.folders), 0, folder)
	for want, outcome := range g.known {
		if want.Name != "" && outcome.Err != nil {
			delete(g.known, want)
		}
	}
}

// Find never waits for the web: it leaves new links for [Gatherer.Download]. Own are the document's own files, if any.
func (g *Gatherer) Find(wants []Want, own ...Folder) map[Want]Outcome {
	g.mu.Lock()
	folders := slices.Concat(own, g.folders)
	g.mu.Unlock()
	local := make([]Outcome, len(wants))
	var finding errgroup.Group
	finding.SetLimit(preparedAtOnce)
	for i, want := range wants {
		finding.Go(func() error {
			local[i] = g.findFile(Want{Kind: want.Kind, Name: want.Name}, folders)
			return nil
		})
	}
	_ = finding.Wait() // Each failure is an outcome.

	g.mu.Lock()
	defer g.mu.Unlock()
	g.wanted, g.pending = wants, nil
	outcomes, links := map[Want]Outcome{}, 0
	for i, want := range wants {
		if outcomes[want] = local[i]; want.URL != "" && errors.Is(local[i].Err, errAbsent) {
			links++
			outcomes[want] = g.findLink(Want{Kind: want.Kind, URL: want.URL}, links)
		}
	}
	return outcomes
}

// Wants reports whether the last [Gatherer.Find] asked for a file of that name.
func (g *Gatherer) Wants(name string) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	offered := indexOf([]string{name})
	return slices.ContainsFunc(g.wanted, func(want Want) bool {
		_, ok := offered.match(want.Name)
		return ok
	})
}

func (g *Gatherer) findFile(want Want, folders []Folder) Outcome {
	g.mu.Lock()
	outcome, known := g.known[want]
	g.mu.Unlock()
	if known {
		return outcome
	}
	for _, folder := range folders {
		file, err := folder(want.Name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		var data []byte
		if err == nil {
			data, err = io.ReadAll(io.LimitReader(file, int64(want.Kind.Limit())+1))
			_ = file.Close() // It was only read.
		}
		if err != nil && !fault.Is(err, fault.TooLarge) {
			err = fault.New(fault.Invalid, "The file could not be read.")
		}
		return g.keep(want, data, err)
	}
	return Outcome{Err: errAbsent}
}

// findLink must be called with the lock held.
func (g *Gatherer) findLink(want Want, number int) Outcome {
	switch outcome, known := g.known[want]; {
	case known:
		return outcome
	case g.web == nil:
		return Outcome{Err: errOffline}
	case number > MaxLinks:
		return Outcome{Err: errTooMany}
	}
	g.pending = append(g.pending, want)
	return Outcome{Err: ErrPending}
}

func (g *Gatherer) keep(want Want, data []byte, err error) Outcome {
	outcome := Outcome{Err: err}
	if err == nil {
		g.preparing <- struct{}{}
		outcome.File, outcome.Err = want.Kind.Prepare(data)
		<-g.preparing
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.known[want] = outcome
	return outcome
}

// Download starts on the links that the last [Gatherer.Find] left pending, and returns nil if there are none.
// Otherwise the channel is closed once each has an outcome, which ending the context hastens.
func (g *Gatherer) Download(ctx context.Context) <-chan struct{} {
	g.mu.Lock()
	defer g.mu.Unlock()
	wants := g.pending
	if len(wants) == 0 {
		return nil
	}
	g.pending, g.progress = nil, Progress{Total: len(wants)}
	done := make(chan struct{})
	go func() {
		defer close(done)
		ctx, cancel := context.WithTimeout(ctx, importTimeLimit)
		defer cancel()
		var downloading errgroup.Group
		downloading.SetLimit(downloadsAtOnce)
		for _, want := range wants {
			downloading.Go(func() error {
				data, err := g.web.Get(ctx, want)
				g.keep(want, data, err)
				g.mu.Lock()
				defer g.mu.Unlock()
				g.progress.Done++
				return nil
			})
		}
		_ = downloading.Wait() // Each failure is an outcome.
	}()
	return done
}

// Progress is that of the last [Gatherer.Download].
func (g *Gatherer) Progress() Progress {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.progress
}
