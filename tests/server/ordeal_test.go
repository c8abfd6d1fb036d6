package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"parlor/backend/room"
)

// A chore is a run of changes that someone makes, each as soon as the last is acknowledged.
type chore interface {
	// advance makes the next change, or makes again the one that a kill interrupted. It runs beside the other chores,
	// so it returns its failures.
	advance() error
	// audit holds a server that has just started to what the last one acknowledged. The change that was in flight may
	// be there, whole, or not at all.
	audit()
	// settle checks all that the chore has done since it began, and says how much that is.
	settle() string
}

// ordeal is a server that is killed again and again. Its party is the owner's, who does most of the chores.
type ordeal struct {
	*party
	data   string
	server *process
	lot    *rand.Rand
	chores []chore
	killed atomic.Bool
}

// The seed decides how far the chores get before each kill. Where exactly it lands is up to the scheduler.
func TestKillsDuringPlayAndEditingLoseNothingAcknowledged(t *testing.T) {
	t.Parallel()
	kills := 10
	if os.Getenv("PARLOR_FULL") == "1" {
		kills = 100
	}
	o := &ordeal{data: t.TempDir(), lot: rand.New(rand.NewPCG(1, 0))}
	o.server = serve(t, "127.0.0.1:0", o.data)
	o.party = openLobby(t, o.server.HostURL, boardFile(t, lastClue))
	// The game comes first, since only a room whose game is under way stays open beside another.
	o.chores = []chore{
		newGameChore(o), newScoreChore(o), newEditChore(o, false), newEditChore(o, true), &importChore{o: o},
	}
	o.audit()
	for range kills {
		o.killAtWork()
		if o.lot.IntN(10) == 0 {
			o.killWhileStarting()
		}
		o.server = serve(t, "127.0.0.1:0", o.data)
		o.site, o.host.site = o.server.URL, o.server.URL
		o.audit()
	}
	for _, c := range o.chores {
		t.Log(c.settle())
	}
}

func (o *ordeal) audit() {
	o.killed.Store(false)
	for _, c := range o.chores {
		c.audit()
	}
}

// killAtWork lets one chore make a few changes, so that a slow machine gets as far as a fast one, and kills the
// server a moment later. Half the time there is no such moment: a change is most at risk just as it is acknowledged.
func (o *ordeal) killAtWork() {
	leader, changes := o.lot.IntN(len(o.chores)), 1+o.lot.IntN(6)
	moment := time.Duration(o.lot.IntN(2) * o.lot.IntN(int(10*time.Millisecond)))
	kill := sync.OnceFunc(func() {
		time.Sleep(moment)
		o.killed.Store(true)
		o.server.kill()
	})
	failures := make([]error, len(o.chores))
	var working sync.WaitGroup
	for i, c := range o.chores {
		working.Go(func() {
			defer kill()
			for done := 0; !o.killed.Load() && (i != leader || done < changes); done++ {
				if err := c.advance(); err != nil && !o.killed.Load() {
					failures[i] = fmt.Errorf("%T: %w", c, err)
					return
				}
			}
		})
	}
	working.Wait()
	must(o.t, errors.Join(failures...))
}

// killWhileStarting may catch SQLite as it recovers from the kill before.
func (o *ordeal) killWhileStarting() {
	starting, _ := launch(o.t, "127.0.0.1:0", o.data)
	time.Sleep(time.Duration(o.lot.IntN(int(40 * time.Millisecond))))
	starting.kill()
}

// attempt is [ask] for a server that may die at any moment.
func attempt[T any](d *device, route string, body any) (answer T, err error) {
	data, raw := body.([]byte)
	if !raw {
		data = encode(d.t, body)
	}
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequest(method, d.site+path, bytes.NewReader(data))
	if err != nil {
		return answer, err
	}
	request.Header.Set("Authorization", "Bearer "+d.token)
	got, err := browser.Do(request)
	if err != nil {
		return answer, err
	}
	defer got.Body.Close()
	if data, err = io.ReadAll(got.Body); err != nil || got.StatusCode != http.StatusOK {
		return answer, errors.Join(err, fmt.Errorf("%s: %s %s", route, got.Status, data))
	}
	err = json.Unmarshal(data, &answer)
	return answer, err
}

// attemptCommand is [device.try] for such a server.
func (d *device) attemptCommand(command room.Up) error {
	command.Type = room.UpDo
	d.send(command)
	switch ack := d.reply(); {
	case ack.Type != room.DownAck || ack.ID != command.ID:
		return fmt.Errorf("%s was answered with %+v", command.Name, ack)
	case ack.Error != nil:
		return fmt.Errorf("%s: %w", command.Name, ack.Error)
	}
	return nil
}

// wantSaved checks a count of changes, of which one more than was acknowledged may have been saved.
func wantSaved(t *testing.T, what string, saved, acknowledged int) {
	t.Helper()
	if saved != acknowledged && saved != acknowledged+1 {
		t.Fatalf("%s: %d were acknowledged, and %d are there", what, acknowledged, saved)
	}
}
