package meter

import (
	"cmp"
	"log/slog"
	"time"

	"parlor/backend/store"
)

const (
	// Each channel keeps its newest calls, so that a script's cannot push out an assistant's.
	keptCalls = 10_000
	keptFor   = 90 * day

	saveAfter = 2 * time.Second
)

// unsaved is what a crash would lose.
type unsaved struct {
	calls []store.Call
	timer *time.Timer // nil if there is nothing
}

// Log notes a call, as of now.
func (m *Meter) Log(call store.Call) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if call.At = m.now().UnixMilli(); len(m.unsaved.calls) < keptCalls {
		m.unsaved.calls = append(m.unsaved.calls, call)
	}
	m.saveSoon()
}

func (m *Meter) saveSoon() {
	if m.unsaved.timer == nil {
		m.unsaved.timer = time.AfterFunc(saveAfter, m.Save)
	}
}

// Save brings the store up to date. If it cannot, the calls stay done all the same.
func (m *Meter) Save() {
	m.saving.Lock()
	defer m.saving.Unlock()
	m.mu.Lock()
	waiting, windows := m.unsaved, map[Counter]window{}
	for counter, w := range m.windows {
		windows[counter] = *w
	}
	m.unsaved = unsaved{}
	m.mu.Unlock()
	if waiting.timer == nil {
		return
	}
	waiting.timer.Stop()
	since := m.now().Add(-keptFor).UnixMilli()
	err := cmp.Or(m.store.SaveSetting(windowsSetting, windows), m.store.LogCalls(waiting.calls, keptCalls, since))
	if err != nil {
		slog.Warn("could not save the log of calls", "error", err)
	}
}

// Calls is [store.Store.Calls], with those that have only just been made.
func (m *Meter) Calls(channel string, before int64, most int) ([]store.Call, error) {
	m.Save()
	calls, err := m.store.Calls(channel, before, most)
	return append([]store.Call{}, calls...), err
}
