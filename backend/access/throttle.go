package access

import (
	"errors"
	"maps"
	"math"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"parlor/backend/fault"
)

const (
	freeGuesses   = 10
	guessInterval = 15 * time.Second
)

// Address is what a sender at HOST:PORT is known by. Under IPv6 that is its network, in which one device can take as
// many addresses as it likes.
func Address(remote string) string {
	const networkBits = 64
	from, _ := netip.ParseAddrPort(remote) // Those that have no address share one.
	address := from.Addr().Unmap()
	if address.Is6() {
		return netip.PrefixFrom(address, networkBits).Masked().String()
	}
	return address.String()
}

// Throttle slows down the guessing of short codes. The zero value is ready, and safe for concurrent use.
type Throttle struct {
	mu      sync.Mutex
	guesses map[string]*rate.Limiter
}

// Guess runs try, unless the address has been wrong too often: then it waits, right or wrong, or the refusals would
// tell the two apart. A try is wrong if it fails with [fault.NotFound].
func (t *Throttle) Guess(address string, now time.Time, try func() error) error {
	t.mu.Lock() // Held throughout, or many guesses at once would all get past the check.
	defer t.mu.Unlock()
	left := t.guesses[address]
	if left != nil && left.TokensAt(now) < 1 {
		wait := math.Ceil((1 - left.TokensAt(now)) * guessInterval.Seconds())
		return fault.New(fault.Throttled, "Too many wrong codes. Try again in %.0f s.", wait)
	}
	err := try()
	if !fault.Is(err, fault.NotFound) {
		return err
	}
	if left == nil {
		if t.guesses == nil {
			t.guesses = map[string]*rate.Limiter{}
		}
		maps.DeleteFunc(t.guesses, func(_ string, l *rate.Limiter) bool { return l.TokensAt(now) >= freeGuesses })
		left = rate.NewLimiter(rate.Every(guessInterval), freeGuesses)
		t.guesses[address] = left
	}
	left.AllowN(now, 1)
	return err
}

// Take counts an attempt that is neither right nor wrong, and refuses one too many.
func (t *Throttle) Take(address string, now time.Time) error {
	counted := fault.New(fault.NotFound, "counted")
	if err := t.Guess(address, now, func() error { return counted }); !errors.Is(err, counted) {
		return fault.New(fault.Throttled, "Too many attempts. Try again in %.0f s.", guessInterval.Seconds())
	}
	return nil
}
