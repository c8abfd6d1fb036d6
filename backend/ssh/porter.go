package ssh

import (
	"regexp"
	"strings"
	"time"

	"parlor/backend/access"
	"parlor/backend/engine"
	"parlor/backend/room"
	"parlor/backend/store"
)

// A ticket is a room's code, a hyphen, and so many letters that cannot be mistaken for each other.
const ticketLetters, ticketLength = "BCDFGHJKMNPQRSTVWXZ", 6

// Porter shows one visitor to a seat.
type Porter struct {
	server  *Server
	address string
}

// Visitor is who wants a seat.
type Visitor struct {
	Name    string
	Program bool
}

// Leaders is the game's leaderboard.
func (p Porter) Leaders() ([]store.Leader, error) {
	return p.server.hub.Leaders(p.server.game.Content.Kind)
}

// Create opens a room with the visitor in it.
func (p Porter) Create(who Visitor) (*Seat, error) {
	code, err := p.server.hub.OpenUnhosted(p.server.game.Content)
	if err != nil {
		return nil, err
	}
	return p.server.seat(code, who)
}

// Join seats the visitor in the room that has the code.
func (p Porter) Join(code string, who Visitor) (*Seat, error) {
	code = tidy(code)
	err := p.server.guesses.Guess(p.address, time.Now(), func() error {
		_, err := p.server.hub.SecretOf(code)
		return err
	})
	if err != nil {
		return nil, err
	}
	return p.server.seat(code, who)
}

// IsTicket tells a ticket from a room's code.
func IsTicket(typed string) bool { return strings.Contains(typed, "-") }

// Return gives a seat back to the holder of its ticket.
func (p Porter) Return(ticket string) (*Seat, error) {
	s := p.server
	ticket = tidy(ticket)
	code, _, _ := strings.Cut(ticket, "-")
	var grant access.Grant
	err := s.guesses.Guess(p.address, time.Now(), func() error {
		caller, err := s.caller(code, ticket)
		if err == nil {
			grant, err = s.hub.Reseat(caller)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return s.connect(grant, ticket)
}

func tidy(typed string) string { return strings.ToUpper(strings.TrimSpace(typed)) }

func (s *Server) caller(code, ticket string) (caller room.Caller, err error) {
	caller.Kind, caller.Device = s.game.Content.Kind, s.key.device(ticket)
	caller.Secret, err = s.hub.SecretOf(code)
	return caller, err
}

func (s *Server) seat(code string, who Visitor) (*Seat, error) {
	ticket := code + "-" + access.Pick(ticketLetters, ticketLength)
	caller, err := s.caller(code, ticket)
	if err != nil {
		return nil, err
	}
	if caller.Name, caller.Program = who.Name, who.Program; who.Program {
		caller.Portrait = "robot"
	}
	grant, err := s.hub.Seat(caller)
	if err != nil {
		return nil, err
	}
	return s.connect(grant, ticket)
}

// NameLength is that of every name that is given over SSH, as on an arcade machine.
const NameLength = 3

var nameForm = regexp.MustCompile(`^[A-Za-z0-9]{3}$`)

// CleanName returns a name in capitals.
func CleanName(typed string) (string, error) {
	if !nameForm.MatchString(strings.TrimSpace(typed)) {
		return "", engine.Refuse("A name is three letters or digits, such as BOT or BT2.")
	}
	return tidy(typed), nil
}
