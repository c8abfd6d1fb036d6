package server

import (
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"time"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/library"
	"parlor/backend/room"
	"parlor/backend/web"
)

// gameChore plays one game over and over. Each must go, move for move, as the first did, which no kill disturbed.
type gameChore struct {
	o         *ordeal
	room      string
	host, ada *device
	script    []scriptedMove
	// made counts the moves that were acknowledged, in all games.
	made int
	// prompt is that of the move in flight, which is sent again as it was.
	prompt engine.Prompt
}

type scriptedMove struct {
	from  string // the position in which it is made
	byAda bool
	name  string
	args  any
}

func newGameChore(o *ordeal) *gameChore {
	g := &gameChore{o: o, room: o.room, host: o.host, ada: o.join("Ada")}
	for over := false; !over; {
		move := g.choose()
		g.script, over = append(g.script, move), move.name == "room.again"
		o.do(g.sender(move), move.name, move.args)
		want(o.t, "whether "+move.name+" shows", g.position() != move.from, true)
	}
	o.next()
	g.made = len(g.script) + 1
	return g
}

func (g *gameChore) choose() scriptedMove {
	move := scriptedMove{from: g.position()}
	switch desk, phone := g.host.desk(), g.ada.phone(); {
	case desk.TV.Phase == rules.Podium:
		move.name = "room.again"
	case phone.Wager != nil && phone.Wagered == nil:
		amounts := []rules.Points{100}
		if phone.Final != nil {
			amounts = append(amounts, 50)
		}
		move.byAda, move.name, move.args = true, "wager", rules.Wager{Amounts: amounts}
	case phone.Writing != nil && phone.Writing.Open:
		move.byAda, move.name, move.args = true, "answer", rules.Answer{Text: "The right one"}
	case desk.Can.Judge && desk.Answers[0].Verdict == rules.Unjudged:
		move.name, move.args = "judge", rules.Judge{Seat: g.ada.seat(), Right: true}
	default:
		move.name, move.args = hostsWayOn(desk)
	}
	return move
}

func (g *gameChore) sender(move scriptedMove) *device {
	if move.byAda {
		return g.ada
	}
	return g.host
}

func (g *gameChore) position() string {
	desk := g.host.desk()
	return withoutIDsAndTimes(encode(g.o.t, []any{
		desk.TV.Phase, desk.CluesLeft, desk.TV.Seats, desk.TV.Final, desk.Answers, desk.Ledger,
	}))
}

func (g *gameChore) move(number int) scriptedMove { return g.script[number%len(g.script)] }

// paused also brings the host's view up to date, as [device.catchUp] does.
func (g *gameChore) paused() (bool, error) {
	err := g.host.attemptCommand(room.Up{ID: rand.Text(), Name: "catch up"})
	if _, refused := errors.AsType[*fault.Error](err); !refused {
		return false, err
	}
	return g.host.room().Clock.Paused, nil
}

func (g *gameChore) advance() error {
	paused, err := g.paused()
	if paused { // By a restart, or by a stall of the machine.
		err = g.host.attemptCommand(room.Up{ID: rand.Text(), Name: "resume"})
	}
	if err != nil {
		return err
	}
	move := g.move(g.made)
	if g.prompt == "" {
		if now := g.position(); now != move.from {
			return fmt.Errorf("before move %d the game is at %s, and not at %s", g.made, now, move.from)
		}
		g.prompt = g.host.prompt()
	}
	command := room.Up{ID: fmt.Sprint("move ", g.made), Name: move.name, Args: encode(g.o.t, move.args), Prompt: g.prompt}
	if err := g.sender(move).attemptCommand(command); err != nil {
		if stalled, _ := g.paused(); stalled {
			return nil
		}
		return err
	}
	g.made, g.prompt = g.made+1, ""
	return nil
}

func (g *gameChore) audit() {
	g.host, g.ada = g.o.holder("the host", g.host.token).connect(g.room), g.o.holder("Ada", g.ada.token).connect("")
	g.host.catchUp()
	possible := []string{g.move(g.made).from}
	if g.prompt != "" {
		possible = append(possible, g.move(g.made+1).from)
	}
	if now := g.position(); !slices.Contains(possible, now) {
		g.o.t.Fatalf("after %d moves the game is at %s, and not at any of %s", g.made, now, possible)
	}
}

func (g *gameChore) settle() string {
	for began := time.Now(); g.made%len(g.script) != 0; {
		want(g.o.t, "whether the game is stuck", time.Since(began) > patience, false)
		must(g.o.t, g.advance())
	}
	var scores []rules.Points
	for _, past := range ask[[]room.Past](g.host, "GET /api/history", nil) {
		if past.Stage == engine.Over {
			saved := ask[struct{ Recap rules.Recap }](g.host, "GET /api/history/"+past.ID, nil)
			scores = append(scores, saved.Recap.Tallies[0].Score)
		}
	}
	const winnings = 200 + 400 + 200 + 100 + 100 + 50
	want(g.o.t, "Ada's score in each game", scores, slices.Repeat([]rules.Points{winnings}, g.made/len(g.script)))
	return fmt.Sprintf("%d moves in %d games", g.made, len(scores))
}

// scoreChore has a room of its own. Nothing but its id keeps a point that is given twice from counting twice.
type scoreChore struct {
	o            *ordeal
	room, secret string
	host         *device
	points       int
	// guests are the tokens of those who have joined. One comes for every few points.
	guests  []string
	audited int
}

const pointsPerGuest, mostGuests = 5, 300

func newScoreChore(o *ordeal) *scoreChore {
	board := ask[[]library.Entry](o.host, "GET /api/library", nil)[0].ID
	s := &scoreChore{o: o, room: ask[web.Ref](o.host, "POST /api/rooms", web.Ref{ID: board}).ID}
	s.host = o.holder("the scorer", o.host.token).connect(s.room)
	s.host.catchUp()
	s.secret = ask[room.Doorway](s.host, "POST /api/door", web.Key{Code: s.host.room().Code}).Secret
	must(o.t, s.advance())
	return s
}

func (s *scoreChore) advance() error {
	if guest := len(s.guests); guest <= s.points/pointsPerGuest && guest < mostGuests {
		name := fmt.Sprint("Guest ", guest)
		pass, err := attempt[web.Pass](s.host, "POST /api/join", room.Newcomer{Secret: s.secret, Name: name, Device: name})
		if err == nil {
			s.guests = append(s.guests, pass.Token)
		}
		return err
	}
	err := s.give(s.points)
	if err == nil {
		s.points++
	}
	return err
}

func (s *scoreChore) give(point int) error {
	args := encode(s.o.t, rules.Adjust{Seat: s.host.room().Desk.Seats[0].Seat, Amount: 1})
	return s.host.attemptCommand(room.Up{ID: fmt.Sprint("point ", point), Name: "adjust", Args: args})
}

func (s *scoreChore) score() int { return int(s.host.desk().Contestants[0].Score) }

func (s *scoreChore) audit() {
	s.host = s.o.holder("the scorer", s.host.token).connect(s.room)
	s.host.catchUp()
	saved := s.score()
	wantSaved(s.o.t, "points", saved, s.points)
	wantSaved(s.o.t, "guests", s.host.room().Count, len(s.guests))
	if s.points > 0 {
		must(s.o.t, s.give(s.points-1))
		want(s.o.t, "the score after a point was sent again", s.score(), saved)
	}
	for ; s.audited < len(s.guests); s.audited++ {
		phone := s.o.holder("a guest", s.guests[s.audited])
		want(s.o.t, "who has the token", firstView[room.View](phone, "").Me.Name, fmt.Sprint("Guest ", s.audited))
		must(s.o.t, phone.conn.Close())
	}
}

func (s *scoreChore) settle() string {
	must(s.o.t, s.advance())
	s.host.catchUp()
	want(s.o.t, "the points and the guests", []int{s.score(), s.host.room().Count}, []int{s.points, len(s.guests)})
	return fmt.Sprintf("%d points, and %d guests", s.points, len(s.guests))
}
