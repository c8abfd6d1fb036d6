package meter

import (
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"parlor/backend/fault"
	"parlor/backend/store"
	"parlor/backend/store/storetest"
)

func open(t *testing.T, s *store.Store, now *time.Time, limits map[Counter]int) *Meter {
	t.Helper()
	m, err := Open(s, func() time.Time { return *now })
	if err = errors.Join(err, m.SetLimits(limits)); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(m.Save)
	return m
}

func succeed() error { return nil }

func TestAWindowRunsFromItsFirstCallAndOutlastsARestart(t *testing.T) {
	s, now := storetest.Open(t, t.TempDir()), time.Date(2030, 1, 1, 23, 0, 0, 0, time.UTC)
	m := open(t, s, &now, map[Counter]int{AIMinute: 1, AIDay: 2, AIMonth: 3})
	all := []Counter{AIMinute, AIDay, AIMonth}
	_ = m.Spend(all, func() error { return errors.New("a failure starts no window") })
	for i, step := range []struct {
		after, wait time.Duration
		refusal     fault.Code
	}{
		{after: 30 * time.Minute},
		{59 * time.Second, time.Second, fault.Throttled},
		{after: time.Second},
		{0, day - time.Minute, fault.Spent}, // Both are out, and the longer wait is the true one.
		{2 * time.Hour, 22*time.Hour - time.Minute, fault.Spent},
		{after: 22*time.Hour - time.Minute},
		{day, 28 * day, fault.Spent},
		{after: 28 * day},
	} {
		now = now.Add(step.after)
		m.Save()
		m = open(t, s, &now, nil)
		err := m.Spend(all, succeed)
		if out, refused := errors.AsType[*Exhausted](err); refused != (step.refusal != "") ||
			(refused && (out.Wait != step.wait || !fault.Is(err, step.refusal))) {
			t.Fatalf("call %d: got %v, want %+v", i, err, step)
		}
	}
}

func TestCallsAtOnceDoNotAllGetTheLastOfAnAllowance(t *testing.T) {
	now := time.Now()
	m := open(t, storetest.Open(t, t.TempDir()), &now, map[Counter]int{Creations: 3})
	var done atomic.Int32
	var calls, decided sync.WaitGroup
	decided.Add(20)
	for range 20 {
		calls.Go(func() {
			if m.Spend([]Counter{Creations}, func() error {
				done.Add(1)
				decided.Done()
				decided.Wait()
				return nil
			}) != nil {
				decided.Done()
			}
		})
	}
	if calls.Wait(); done.Load() != 3 {
		t.Errorf("%d were done", done.Load())
	}
}

func TestAScriptsFloodLeavesTheAssistantsLog(t *testing.T) {
	now := time.Now()
	m := open(t, storetest.Open(t, t.TempDir()), &now, nil)
	count := func(channel string) int {
		calls, err := m.Calls(channel, 0, 2*keptCalls)
		if err != nil {
			t.Fatal(err)
		}
		return len(calls)
	}
	m.Log(store.Call{Channel: "ai"})
	for range 2 {
		for range keptCalls/2 + 1 {
			m.Log(store.Call{Channel: "api"})
		}
		m.Save()
	}
	if count("api") != keptCalls || count("ai") != 1 {
		t.Errorf("the log has %d and %d", count("api"), count("ai"))
	}
	now = now.Add(keptFor + time.Hour)
	if m.Log(store.Call{Channel: "ai"}); count("") != 1 {
		t.Errorf("after three months it has %d", count(""))
	}
}
