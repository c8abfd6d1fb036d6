package party

import (
	"fmt"
	"strings"

	"golang.org/x/sync/errgroup"

	"parlor/backend/engine"
	"parlor/backend/room"
	"parlor/backend/web"
)

// arrivingAtOnce is how many guests join or connect at the same time.
const arrivingAtOnce = 25

const houseQuiz = "bundled-house-quiz.csv"

// Room is a room that plays the House Quiz, with its host.
type Room struct {
	ID string
	*Host
	// Seats and Phones are the guests', in the same order. Phones is empty while they are not connected.
	Seats  []engine.Seat
	Phones []*Page

	server *Server
	tokens []string
}

// Open presses Play.
func (s *Server) Open() (*Room, error) {
	id, err := s.play()
	if err != nil {
		return nil, err
	}
	return s.enter(id)
}

// Resume puts a saved room on stage.
func (s *Server) Resume(id string) (*Room, error) {
	if _, err := Ask[any](s, "POST /api/rooms/"+id+"/resume", nil); err != nil {
		return nil, err
	}
	return s.enter(id)
}

func (s *Server) play() (id string, err error) {
	opened, err := Ask[web.Ref](s, "POST /api/rooms", web.Ref{ID: houseQuiz})
	return opened.ID, err
}

func (s *Server) enter(id string) (*Room, error) {
	page, err := s.Dial(room.Up{Token: s.owner, Room: id}, nil)
	return &Room{ID: id, Host: &Host{Page: page}, server: s}, err
}

// PlayAgain ends the game, and opens a lobby for the same guests, whose phones must be connected.
func (r *Room) PlayAgain() error {
	if err := r.Run("endGame", nil); err != nil {
		return err
	}
	lobby := Expect(`"stage":"lobby"`, r.Page)
	if _, err := r.server.play(); err != nil {
		return err
	}
	_, err := lobby.Wait()
	return err
}

// End closes the room, and sends away whoever is still in it.
func (r *Room) End() error {
	_, err := Ask[any](r.server, "DELETE /api/rooms/"+r.ID, nil)
	return err
}

// Recap asks for the recap of the game at hand.
func (r *Room) Recap() error {
	view, err := r.View(nil)
	if err == nil {
		_, err = Ask[any](r.server, "GET /api/history/"+view.Desk.Game, nil)
	}
	return err
}

// PairTV connects a TV, which stays until the room closes.
func (r *Room) PairTV() error {
	view, err := r.View(nil)
	if err != nil {
		return err
	}
	pass, err := Ask[web.Pass](r.server, "POST /api/tv", web.Key{Code: view.Desk.TVCode})
	if err == nil {
		_, err = r.server.Dial(room.Up{Token: pass.Token}, nil)
	}
	return err
}

// Link is what the room's QR code holds.
func (r *Room) Link() (string, error) {
	secret, err := r.secret()
	return strings.Replace(r.server.URL, address, hostName, 1) + "/#join=" + secret, err
}

func (r *Room) secret() (string, error) {
	view, err := r.View(nil)
	if err != nil {
		return "", err
	}
	door, err := Ask[room.Doorway](r.server, "POST /api/door", web.Key{Code: view.Code})
	return door.Secret, err
}

// Seat has that many guests join, under names of the greatest length.
func (r *Room) Seat(guests int) error {
	secret, err := r.secret()
	if err != nil {
		return err
	}
	r.tokens = make([]string, guests)
	return forEach(guests, func(i int) error {
		name := fmt.Sprintf("Guest %0*d", room.MaxName-len("Guest "), i)
		pass, err := Ask[web.Pass](r.server, "POST /api/join", room.Newcomer{Secret: secret, Name: name, Device: name})
		r.tokens[i] = pass.Token
		return err
	})
}

// Connect connects the guests' phones, each over its lag if there are any.
func (r *Room) Connect(lags ...*Lag) error {
	r.Phones, r.Seats = make([]*Page, len(r.tokens)), make([]engine.Seat, len(r.tokens))
	if lags == nil {
		lags = make([]*Lag, len(r.tokens))
	}
	return forEach(len(r.tokens), func(i int) (err error) {
		if r.Phones[i], err = r.server.Dial(room.Up{Token: r.tokens[i]}, lags[i]); err != nil {
			return err
		}
		view, err := r.Phones[i].View(nil)
		if err == nil {
			r.Seats[i] = view.Me.Seat
		}
		return err
	})
}

// HangUp disconnects the phones.
func (r *Room) HangUp() {
	for _, phone := range r.Phones {
		phone.Close()
	}
	r.Phones = nil
}

func forEach(count int, work func(i int) error) error {
	var group errgroup.Group
	group.SetLimit(arrivingAtOnce)
	for i := range count {
		group.Go(func() error { return work(i) })
	}
	return group.Wait()
}
