package instance

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"io"
	"net"
	"os"
	"time"
)

const (
	loopback    = "127.0.0.1"
	maxDelivery = 4 << 20 // more than any command line holds
	receipt     = "taken\n"
)

// address tells a later launch how to reach the first. Loopback is open to every user of the machine, and a delivery
// makes Parlor read files, so it takes the token too.
type address struct {
	Addr  string `json:"addr"`
	Token string `json:"token"`
}

// delivery is the one message that a later launch sends. The answer is the receipt, or a closed connection.
type delivery struct {
	Token string   `json:"token"`
	Files [][]byte `json:"files"` // bytes, because a path need not be UTF-8
}

// inbox is the first launch's end of the handover.
type inbox struct {
	listener net.Listener
	token    string
	path     string // of the file that holds its address
}

// openInbox starts listening, and writes the inbox's address to path.
func openInbox(path string) (*inbox, error) {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.ParseIP(loopback)})
	if err != nil {
		return nil, err
	}
	in := &inbox{listener: listener, token: rand.Text(), path: path}
	text, err := json.Marshal(address{Addr: listener.Addr().String(), Token: in.token})
	if err == nil {
		err = os.WriteFile(path, text, 0o600)
	}
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return in, nil
}

// close may be called more than once. An address left behind does no harm: the next launch writes its own.
func (in *inbox) close() {
	_ = os.Remove(in.path)
	_ = in.listener.Close()
}

// serve takes deliveries until the listener is closed.
func (in *inbox) serve(take func(files []string)) {
	for {
		conn, err := in.listener.Accept()
		if err != nil {
			return
		}
		go in.receive(conn, take)
	}
}

func (in *inbox) receive(conn net.Conn, take func(files []string)) {
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(patience))

	var d delivery
	if json.NewDecoder(io.LimitReader(conn, maxDelivery)).Decode(&d) != nil ||
		subtle.ConstantTimeCompare([]byte(d.Token), []byte(in.token)) != 1 {
		return
	}
	// The receipt goes first: reading a large file must not look like a window that hangs.
	if _, err := io.WriteString(conn, receipt); err != nil {
		return
	}
	files := make([]string, len(d.Files))
	for i, path := range d.Files {
		files[i] = string(path)
	}
	take(files)
}

// handOver delivers files to the inbox whose address is at path.
func handOver(ctx context.Context, path string, files []string) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var to address
	if err := json.Unmarshal(text, &to); err != nil {
		return err
	}
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", to.Addr)
	if err != nil {
		return err
	}
	defer conn.Close()
	deadline, _ := ctx.Deadline()
	_ = conn.SetDeadline(deadline)

	d := delivery{Token: to.Token}
	for _, file := range files {
		d.Files = append(d.Files, []byte(file))
	}
	if err := json.NewEncoder(conn).Encode(d); err != nil {
		return err
	}
	answer := make([]byte, len(receipt))
	if _, err := io.ReadFull(conn, answer); err != nil || string(answer) != receipt {
		return errors.New("the files were not taken")
	}
	return nil
}
