package buzzer_test

import (
	"reflect"
	"slices"
	"testing"

	"parlor/backend/buzzer"
	"parlor/backend/engine"
)

func want[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func ping(s *buzzer.Sync, sent, offset, out, back engine.Millis) {
	s.Add(sent, sent+out+offset, sent+out+back)
}

func offsetOf(s *buzzer.Sync) engine.Millis {
	offset, _ := s.Offset()
	return offset
}

func TestTheOffsetComesFromTheFastestTripEachWay(t *testing.T) {
	var s buzzer.Sync
	ping(&s, 1000, -70_000, 5, 200)
	ping(&s, 2000, -70_000, 120, 5)
	want(t, "the offset", offsetOf(&s), -70_000)
	want(t, "the press", s.Press("ada", -67_000, 3100), buzzer.Press{
		Seat: "ada", Claimed: 3000, Arrived: 3100, RoundTrip: 205,
	})
}

func TestOldSamplesAreForgotten(t *testing.T) {
	var aged, outnumbered buzzer.Sync
	ping(&aged, 1000, 500, 1, 1)
	ping(&aged, 18_000, 520, 10, 10)
	want(t, "the offset after 17 s", offsetOf(&aged), 520)

	ping(&outnumbered, 1000, 500, 1, 1)
	for i := range engine.Millis(32) {
		want(t, "settled", outnumbered.Settled(), i >= 7)
		ping(&outnumbered, 1100+i, 520, 10, 10)
	}
	want(t, "the offset after 32 more pings", offsetOf(&outnumbered), 520)
}

func TestAPhoneWithoutSamplesIsRankedByArrival(t *testing.T) {
	want(t, "when it counts as pressed", new(buzzer.Sync).Press("ada", 1, 3100).Claimed, 3100)
}

func TestTheLeadFollowsTheSlowPhonesWithinBounds(t *testing.T) {
	want(t, "with no phones", buzzer.Lead(nil), 50)
	want(t, "on a quiet network", buzzer.Lead([]engine.Millis{4, 9}), 50)
	want(t, "with a slow phone", buzzer.Lead([]engine.Millis{180, 9}), 180)
	want(t, "with a hopeless one", buzzer.Lead([]engine.Millis{9, 3000}), 400)
	want(t, "with one of those in a crowd", buzzer.Lead(append(slices.Repeat([]engine.Millis{60}, 9), 3000)), 60)
}
