package bot

import (
	"context"
	"encoding/json"
	"errors"
	"net"
	"time"

	"golang.org/x/crypto/ssh"
)

const dialTime = 10 * time.Second

// line is a session of the JSON protocol.
type line struct {
	*json.Encoder
	*json.Decoder
	net.Conn
}

// dial takes any host key, as a guest who types "yes" does: a bot has nothing to lose but its game.
func dial(ctx context.Context, addr string) (*line, error) {
	conn, err := (&net.Dialer{Timeout: dialTime}).DialContext(ctx, "tcp", addr)
	if err != nil {
		return nil, err
	}
	l := &line{Conn: conn}
	if err := errors.Join(conn.SetDeadline(time.Now().Add(dialTime)), l.open(addr)); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return l, conn.SetDeadline(time.Time{})
}

func (l *line) open(addr string) error {
	config := &ssh.ClientConfig{User: "bot", HostKeyCallback: ssh.InsecureIgnoreHostKey()}
	conn, channels, requests, err := ssh.NewClientConn(l.Conn, addr, config)
	if err != nil {
		return err
	}
	session, err := ssh.NewClient(conn, channels, requests).NewSession()
	if err != nil {
		return err
	}
	in, err := session.StdinPipe()
	if err != nil {
		return err
	}
	out, err := session.StdoutPipe()
	if err != nil {
		return err
	}
	l.Encoder, l.Decoder = json.NewEncoder(in), json.NewDecoder(out)
	return session.Start("json")
}
