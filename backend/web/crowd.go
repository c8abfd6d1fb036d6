package web

import (
	"container/list"
	"sync"
)

const (
	// maxStrangers is more than a hall of 500 opens, at six connections to a browser.
	maxStrangers = 4000
	// maxVouched connections are spared for each seat, TV, co-host and media file.
	maxVouched = 8
)

// crowd bounds the open connections, and refuses none: at a full door, whoever came first would keep out the host.
// It makes room by closing the stalest connection of the address that has the most. A flood thus pushes out its own,
// and a hall behind one address needs no allowance. Connections that are vouched for are not counted, or closed.
type crowd struct {
	mu        sync.Mutex
	strangers groups // by address
	vouched   groups // by holder
}

// groups are lists of connections, each with the stalest at its front.
type groups struct {
	byName map[string]*list.List
	size   int
}

// place is where a connection stands in a crowd. It is empty once the connection has left.
type place struct {
	in    *groups
	name  string
	entry *list.Element
}

func (g *groups) add(name string, c *connection) {
	if g.byName == nil {
		g.byName = map[string]*list.List{}
	}
	if g.byName[name] == nil {
		g.byName[name] = list.New()
	}
	g.size++
	c.place = place{g, name, g.byName[name].PushBack(c)}
}

// leave reports whether there was a place to leave.
func (p *place) leave() bool {
	if p.in == nil {
		return false
	}
	group := p.in.byName[p.name]
	if group.Remove(p.entry); group.Len() == 0 {
		delete(p.in.byName, p.name)
	}
	p.in.size--
	*p = place{}
	return true
}

func (g *groups) largest() (largest *list.List) {
	for _, group := range g.byName {
		if largest == nil || group.Len() > largest.Len() {
			largest = group
		}
	}
	return largest
}

func takeStalest(group *list.List) *connection {
	stalest, _ := group.Front().Value.(*connection)
	stalest.place.leave()
	return stalest
}

// change moves connections about, and then makes room if there is one stranger too many.
func (cr *crowd) change(move func()) {
	var surplus *connection
	cr.mu.Lock()
	if move(); cr.strangers.size > maxStrangers {
		surplus = takeStalest(cr.strangers.largest())
	}
	cr.mu.Unlock()
	if surplus != nil {
		_ = surplus.Close() // Whoever serves it finds out.
	}
}

func (cr *crowd) admit(c *connection) { cr.change(func() { cr.strangers.add(c.address, c) }) }

func (cr *crowd) forget(c *connection) { cr.change(func() { c.place.leave() }) }

// refresh makes a connection the freshest of the strangers. Trust lasts for one request, since a tunnel sends
// everyone's down the same connections.
func (cr *crowd) refresh(c *connection) {
	cr.change(func() {
		if c.place.leave() {
			cr.strangers.add(c.address, c)
		}
	})
}

// vouch spares a connection for the holder of a token. If that is one too many, their stalest is a stranger again.
func (cr *crowd) vouch(c *connection, h holder) {
	cr.change(func() {
		if !c.place.leave() {
			return
		}
		cr.vouched.add(string(h), c)
		if own := cr.vouched.byName[string(h)]; h != theOwner && own.Len() > maxVouched {
			stalest := takeStalest(own)
			cr.strangers.add(stalest.address, stalest)
		}
	})
}
