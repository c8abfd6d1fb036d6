package main

import (
	"encoding/json"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"

	"github.com/gorilla/websocket"

	"parlor/backend/room"
	"parlor/backend/store"
	"parlor/bench/party"
)

const (
	floorView  = 1000 // bytes
	floorVisit = 3000
	floorStep  = 200 // bytes, as the steps of a clue have on average
)

// floor is the least that a server could do for a command: one commit, by Parlor's own store, and the same
// kilobyte written to every page. It has no game, no pings, and no care for a page that is slow to read.
type floor struct {
	store  *store.Store
	mu     sync.Mutex
	pages  []*websocket.Conn
	logged int
}

// serveFloor returns only if it fails.
func serveFloor(data string) error {
	saved, err := store.Open(data)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	if err := json.NewEncoder(os.Stdout).Encode(party.Server{URL: "http://" + listener.Addr().String()}); err != nil {
		return err
	}
	return http.Serve(listener, &floor{store: saved})
}

func (f *floor) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method == http.MethodPost {
		f.answerVisit(w, r)
		return
	}
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer conn.Close()
	for {
		var message room.Up
		if conn.ReadJSON(&message) != nil {
			return
		}
		if err := f.receive(conn, message); err != nil {
			log.Print("floor: ", err)
			return
		}
	}
}

// receive takes a hello, or a command whose text is what the views are to say.
func (f *floor) receive(from *websocket.Conn, message room.Up) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	view := fmt.Appendf(nil, "%-*s", floorView, `{"t":"view","view":{`+message.Text+`}}`)
	if message.Type == room.UpHello {
		f.pages = append(f.pages, from)
		return from.WriteMessage(websocket.TextMessage, view)
	}
	if err := f.commit(message.ID); err != nil {
		return err
	}
	for _, page := range f.pages {
		if err := page.WriteMessage(websocket.TextMessage, view); err != nil {
			return err
		}
	}
	return from.WriteJSON(room.Down{Type: room.DownAck, ID: message.ID})
}

// commit needs the lock.
func (f *floor) commit(id string) error {
	f.logged++
	return f.store.Commit(store.Change{
		Room:  store.Room{ID: "room", Game: store.Game{ID: "game", Seed: []byte("seed"), Line: id}},
		Steps: [][]byte{[]byte(strings.Repeat("x", floorStep))}, Logged: f.logged - 1,
	})
}

func (f *floor) answerVisit(w http.ResponseWriter, r *http.Request) {
	var visit room.Visit
	err := json.NewDecoder(r.Body).Decode(&visit)
	if len(visit.Orders) > 0 {
		f.mu.Lock()
		err = f.commit(visit.Orders[0].ID)
		f.mu.Unlock()
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	fmt.Fprintf(w, "%-*s", floorVisit, "{}")
}
