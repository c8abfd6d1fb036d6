package cli

import (
	"strings"
	"testing"
)

func TestHuntCheckFailsOnlyOnAProblem(t *testing.T) {
	const hunt = `{"settings": {"final": {"answers": ["shed"]}}, "stations": [
		{"title": "Oak\u001b[2J", "lat": 50, "lng": 14, "task": "Count.", "answers": ["7"]},
		{"lat": 50.001, "lng": 14, "task": "Again.", "answers": ["8"]}]}`
	for _, c := range []struct {
		from, to string
		status   int
		want     string
	}{
		{"", "", 0, "2 stations over 111 m, 0 questions, 60 minutes"},
		{`"task": "Again."`, `"task": "Again.", "radius": 1`, 0, "Warning: stations[1].radius: 1 became 5"},
		{`["7"]`, `[]`, 1, "Problem: stations[0].answers: Station 1 (Oak[2J) has no answer. parlor: Found 1 problem."},
		{`50.001,`, `50.001`, 1, "parlor: Line 3: This JSON file is damaged"},
	} {
		status, words := said(t, "hunt", "check", boardFile(t, "a.json", strings.Replace(hunt, c.from, c.to, 1)))
		if status != c.status || !strings.Contains(words, c.want) {
			t.Errorf("got %d %q, want %d %q", status, words, c.status, c.want)
		}
	}
}
