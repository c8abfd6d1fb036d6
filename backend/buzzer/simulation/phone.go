package simulation

import (
	"math"
	"math/rand/v2"

	"parlor/backend/buzzer"
	"parlor/backend/engine"
)

const (
	never = math.MaxFloat64
	// pingGap is a room's, during play, for up to 250 pages.
	pingGap = 500
)

var serverClock Clock

// message is a ping or its answer, or with no ping, a press.
type message struct {
	arrives     float64
	ping, stamp engine.Millis
}

// phone is a phone, its link, and what the server knows of it.
type phone struct {
	seat     engine.Seat
	clock    Clock
	up, down *Path
	presses  float64

	toPhone, toServer []message

	sync    buzzer.Sync
	cadence buzzer.Cadence
}

func newPhone(seat engine.Seat, profile Profile, lot *rand.Rand) *phone {
	p := &phone{seat: seat, clock: NewClock(lot), presses: never}
	p.up, p.down = profile.Link(lot)
	p.cadence.Stagger = engine.Millis(lot.Int32())
	p.ping(between(lot, 1, pingGap))
	return p
}

// next is when something next happens to the phone.
func (p *phone) next() float64 {
	return min(float64(p.cadence.Due()), p.presses, firstArrival(p.toPhone), firstArrival(p.toServer))
}

// step lets that happen. If it is that a message reaches the server, the message is returned.
func (p *phone) step(now float64) (received message, ok bool) {
	switch now {
	case float64(p.cadence.Due()):
		p.ping(now)
	case p.presses:
		p.send(now, 0)
		p.presses = never
	case firstArrival(p.toPhone):
		p.send(now, shift(&p.toPhone).ping)
	default:
		received, ok = shift(&p.toServer), true
		if received.ping != 0 {
			p.pong(received)
		}
	}
	return received, ok
}

// runUntil suits a time without presses, in which no phone has a bearing on another.
func (p *phone) runUntil(end float64) {
	for now := p.next(); now < end; now = p.next() {
		p.step(now)
	}
}

func (p *phone) send(now float64, ping engine.Millis) {
	p.toServer = append(p.toServer, message{arrives: p.up.Carry(now), ping: ping, stamp: p.clock.Read(now)})
}

func (p *phone) ping(now float64) {
	p.toPhone = append(p.toPhone, message{arrives: p.down.Carry(now), ping: serverClock.Read(now)})
	p.cadence.Sent(serverClock.Read(now), pingGap)
}

func (p *phone) pong(answer message) {
	p.sync.Add(answer.ping, answer.stamp, serverClock.Read(answer.arrives))
	p.cadence.Answered(p.sync.Settled())
	if p.cadence.Due() == 0 {
		p.ping(answer.arrives)
	}
}

func firstArrival(queue []message) float64 {
	if len(queue) == 0 {
		return never
	}
	return queue[0].arrives
}

func shift(queue *[]message) message {
	first := (*queue)[0]
	*queue = append((*queue)[:0], (*queue)[1:]...)
	return first
}
