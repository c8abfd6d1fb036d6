// Package meter counts and logs the calls of scripts and assistants.
package meter

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"parlor/backend/fault"
	"parlor/backend/store"
)

// Counter is one allowance.
type Counter string

// The counters.
const (
	APIMinute Counter = "apiMinute"
	APIDay    Counter = "apiDay"
	APIMonth  Counter = "apiMonth"
	AIMinute  Counter = "aiMinute"
	AIDay     Counter = "aiDay"
	AIMonth   Counter = "aiMonth"
	Changes   Counter = "changes"
	Creations Counter = "creations"
	Pages     Counter = "pages"
)

const (
	day   = 24 * time.Hour
	month = 30 * day

	// MaxLimit is the highest that a limit can be set.
	MaxLimit = 1_000_000_000

	windowsSetting, limitsSetting = "meter", "limits"
)

type rule struct {
	counter Counter
	span    time.Duration
	usual   int
	label   string
}

// Creating, copying and uploading on the owner's own pages have no limit unless the owner sets one.
var rules = []rule{
	{AIMinute, time.Minute, 120, "AI calls a minute"},
	{AIDay, day, 5000, "AI calls a day"},
	{AIMonth, month, 50_000, "AI calls a month"},
	{APIMinute, time.Minute, 600, "API calls a minute"},
	{APIDay, day, 100_000, "API calls a day"},
	{APIMonth, month, 3_000_000, "API calls a month"},
	{Changes, day, 500, "AI changes a day"},
	{Creations, day, 50, "AI creations a day"},
	{Pages, day, 0, "Your own additions a day"},
}

// window runs from its first call.
type window struct {
	Used int       `json:"used"`
	Ends time.Time `json:"ends"`
}

// Reading is how a counter stands.
type Reading struct {
	Counter Counter `json:"counter"`
	Label   string  `json:"label"`
	// Limit is 0 for none.
	Limit int `json:"limit"`
	Used  int `json:"used"`
	// ResetsAt is in Unix milliseconds. It is absent until a call starts the window.
	ResetsAt int64 `json:"resetsAt,omitzero"`
}

// Left is how many more calls a counter that has a limit allows.
func (r Reading) Left() int { return max(0, r.Limit-r.Used) }

// Exhausted is the refusal of a call that a counter has no room for.
type Exhausted struct {
	Reading
	Wait time.Duration

	code fault.Code
}

func (e *Exhausted) Error() string {
	return fmt.Sprintf("The limit of %d is reached (%s). It resets in %v. Only Parlor's owner can raise it, under "+
		"Assistants.", e.Limit, e.Label, e.Wait.Round(time.Second))
}

func (e *Exhausted) Unwrap() error { return fault.New(e.code, "%s", e.Error()) }

// Meter is safe for concurrent use. It saves a moment after a call, so that a busy script costs a game no commits.
type Meter struct {
	store *store.Store
	now   func() time.Time

	mu      sync.Mutex
	limits  map[Counter]int // those that the owner has set
	windows map[Counter]*window
	unsaved unsaved

	saving sync.Mutex
}

// Open returns the store's meter.
func Open(s *store.Store, now func() time.Time) (*Meter, error) {
	m := &Meter{store: s, now: now, limits: map[Counter]int{}, windows: map[Counter]*window{}}
	return m, cmp.Or(s.Setting(limitsSetting, &m.limits), s.Setting(windowsSetting, &m.windows))
}

// SetLimits changes those that it names.
func (m *Meter) SetLimits(limits map[Counter]int) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	next := maps.Clone(m.limits)
	for counter, limit := range limits {
		if !slices.ContainsFunc(rules, func(r rule) bool { return r.counter == counter }) {
			return fault.New(fault.Invalid, "There is no counter called “%.40s”.", counter)
		} else if limit < 0 || limit > MaxLimit {
			return fault.New(fault.Invalid, "A limit is a whole number up to %d, or 0 for none.", MaxLimit)
		}
		next[counter] = limit
	}
	if err := m.store.SaveSetting(limitsSetting, next); err != nil {
		return err
	}
	m.limits = next
	return nil
}

// Read returns those counters, or if none is named, all.
func (m *Meter) Read(counters ...Counter) (readings []Reading) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, r := range rulesOf(counters) {
		readings = append(readings, m.read(r))
	}
	return readings
}

// Tightest returns the one of those counters that has the least left, unless none has a limit.
func (m *Meter) Tightest(counters ...Counter) (Reading, bool) {
	limited := slices.DeleteFunc(m.Read(counters...), func(r Reading) bool { return r.Limit == 0 })
	if len(limited) == 0 {
		return Reading{}, false
	}
	return slices.MinFunc(limited, func(a, b Reading) int { return a.Left() - b.Left() }), true
}

func rulesOf(counters []Counter) []rule {
	return slices.DeleteFunc(slices.Clone(rules), func(r rule) bool {
		return len(counters) > 0 && !slices.Contains(counters, r.counter)
	})
}

func (m *Meter) read(r rule) Reading {
	reading := Reading{Counter: r.counter, Label: r.label, Limit: r.usual}
	if limit, set := m.limits[r.counter]; set {
		reading.Limit = limit
	}
	if w := m.running(r.counter); w != nil {
		reading.Used, reading.ResetsAt = w.Used, w.Ends.UnixMilli()
	}
	return reading
}

func (m *Meter) running(counter Counter) *window {
	if w := m.windows[counter]; w != nil && w.Used > 0 && m.now().Before(w.Ends) {
		return w
	}
	return nil
}

// Spend does the work if every counter has room for it, and counts it only if it succeeds. The room is held meanwhile,
// or many calls at once would all get the last of it.
func (m *Meter) Spend(counters []Counter, work func() error) error {
	held, err := m.hold(rulesOf(counters))
	if err != nil {
		return err
	}
	err = work()
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.saveSoon(); err != nil {
		for _, w := range held {
			w.Used--
		}
	}
	return err
}

func (m *Meter) hold(rules []rule) (held []*window, err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	var longest *Exhausted
	for _, r := range rules {
		reading := m.read(r)
		wait := time.UnixMilli(reading.ResetsAt).Sub(m.now())
		if reading.Limit == 0 || reading.Left() > 0 || (longest != nil && longest.Wait > wait) {
			continue
		}
		if longest = (&Exhausted{reading, wait, fault.Spent}); r.span < day {
			longest.code = fault.Throttled
		}
	}
	if longest != nil {
		return nil, longest
	}
	for _, r := range rules {
		w := m.running(r.counter)
		if w == nil {
			w = &window{Ends: m.now().Add(r.span)}
			m.windows[r.counter] = w
		}
		w.Used++
		held = append(held, w)
	}
	return held, nil
}
