package party

import (
	"bytes"
	"fmt"
	"sync/atomic"
	"time"
)

// Watch waits until each of some pages has a view with a certain text in it.
type Watch struct {
	text    []byte
	missing atomic.Int64
	done    chan time.Time
}

// Expect starts to watch the pages. Each takes one watch at a time.
func Expect(text string, pages ...*Page) *Watch {
	w := &Watch{text: []byte(text), done: make(chan time.Time, 1)}
	w.missing.Store(int64(len(pages)))
	for _, p := range pages {
		p.mu.Lock()
		p.watch = w
		p.check()
		p.mu.Unlock()
	}
	return w
}

// Wait returns the moment at which the last of the pages had the view.
func (w *Watch) Wait() (time.Time, error) {
	select {
	case last := <-w.done:
		return last, nil
	case <-time.After(patience):
		return time.Time{}, fmt.Errorf("%d pages never got a view with %#q", w.missing.Load(), w.text)
	}
}

// check must be called with the page's lock held.
func (p *Page) check() {
	if p.watch == nil || p.view == nil || !bytes.Contains(p.view, p.watch.text) {
		return
	}
	if p.watch.missing.Add(-1) == 0 {
		p.watch.done <- time.Now()
	}
	p.watch = nil
}
