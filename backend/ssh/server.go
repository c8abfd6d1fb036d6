// Package ssh is the way in for terminals and programs. It seats them in rooms as phones are, and leaves what they are
// shown to the game. There is no login, and nothing behind it but that game: no shell, no files and no forwarding.
package ssh

import (
	"context"
	"errors"
	"log/slog"
	"net"

	charm "charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"

	"parlor/backend/access"
	"parlor/backend/room"
	"parlor/backend/store"
)

// DefaultPort is where terminals are listened for, unless the host says otherwise.
const DefaultPort = 23234

// Game is what a game offers to terminals.
type Game struct {
	// Content is played in the rooms that they open.
	Content store.Document
	// Quickplay opens a room once Quorum wait for one, and gives the command Start.
	Quorum int
	Start  string
	// Serve talks to one visitor. An error is told to them.
	Serve func(*Session) error
}

// Server listens for terminals.
type Server struct {
	hub      *room.Hub
	game     Game
	key      hostKey
	listener net.Listener
	ssh      *charm.Server

	// open ends when the server is closed.
	open context.Context
	shut context.CancelFunc

	gate    gate
	guesses access.Throttle
	queue   queue
}

// Serve answers on the listener until the server is closed. If it fails, it closes the listener.
func Serve(listener net.Listener, hub *room.Hub, game Game) (*Server, error) {
	key, err := loadHostKey(hub.Store)
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	s := &Server{hub: hub, game: game, key: key, listener: listener}
	s.open, s.shut = context.WithCancel(context.Background())
	s.ssh, err = wish.NewServer(wish.WithHostKeyPEM(key), wish.WithVersion("Parlor"), charm.WrapConn(s.gate.admit))
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	// What is not named here is refused.
	s.ssh.ChannelHandlers = map[string]charm.ChannelHandler{"session": openSession}
	s.ssh.RequestHandlers, s.ssh.SubsystemHandlers = map[string]charm.RequestHandler{}, map[string]charm.SubsystemHandler{}
	s.ssh.Handler = s.serve
	go func() {
		if err := s.ssh.Serve(listener); !errors.Is(err, net.ErrClosed) {
			slog.Error("the SSH server stopped", "error", err)
		}
	}()
	return s, nil
}

// Fingerprint is what ssh shows of the host key, the first time that it connects.
func (s *Server) Fingerprint() string {
	return gossh.FingerprintSHA256(s.ssh.HostSigners[0].PublicKey())
}

// Close ends every session, and hangs up. Those who are in a game keep their seats.
func (s *Server) Close() error {
	err := s.listener.Close()
	s.shut()
	s.gate.close()
	return err
}
