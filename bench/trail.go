package main

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"parlor/backend/engine"
	"parlor/backend/games/hunt/rules"
	"parlor/backend/room"
	"parlor/backend/web"
	"parlor/bench/party"
)

const trailMethod = `
300 phones in 30 teams play the sample hunt. Each keeps its own connection, and visits every 5 s with 12 positions; one
visit in ten also writes to the chat, which is a commit. A console visits every 2 s. The floor is a bare server in its
own process, which makes the same commits and answers with 3 kB. The two take three turns of 20 s each.`

const (
	trailPhones, trailTeams = 300, 30
	trailTurns, visitsATurn = 3, 4
	visitEvery              = 5 * time.Second
	sampleHunt              = "bundled-stolen-hour.hunt.json"
)

// walker is a phone on the trail.
type walker struct {
	token  string
	client http.Client
}

func timeVisits(r rig) error {
	server, err := r.serve()
	if err != nil {
		return err
	}
	defer server.Stop()
	bare, err := r.spawnFloor()
	if err != nil {
		return err
	}
	defer bare.Stop()
	walkers, err := setOut(server)
	if err != nil {
		return err
	}
	console := time.NewTicker(2 * time.Second)
	defer console.Stop()
	go func() {
		for range console.C {
			_, _ = steer(server) // A server that fails, fails the phones too.
		}
	}()

	var parlor, floor contender
	for range trailTurns {
		if err := errors.Join(parlor.visit(server, walkers), floor.visit(bare, walkers)); err != nil {
			return err
		}
	}
	figure{fmt.Sprintf("%d polling phones: a visit, p99", trailPhones), percentile(parlor.times, 99), "%.1f ms"}.atMost(50)
	parlor.report("Parlor")
	floor.report("floor")
	return nil
}

func orderOf(name string, args any) room.Order {
	encoded, _ := json.Marshal(args) // Commands are plain data.
	return room.Order{ID: rand.Text(), Name: name, Args: encoded}
}

func steer(server *party.Server, orders ...room.Order) (room.Visited, error) {
	visited, err := party.Ask[room.Visited](server, "POST /api/hunts/"+sampleHunt+"/visit", room.Visit{Orders: orders})
	return visited, errors.Join(err, refusalIn(visited))
}

func refusalIn(visited room.Visited) error {
	for _, receipt := range visited.Receipts {
		if receipt.Error != nil {
			return receipt.Error
		}
	}
	return nil
}

func setOut(server *party.Server) (walkers []*walker, err error) {
	opened, err := steer(server, orderOf("room.admission", room.Admission{On: true, Open: true, Limit: trailPhones}))
	if err != nil {
		return nil, err
	}
	_, secret, _ := strings.Cut(opened.Post.Link, "#")
	for i := range trailPhones {
		pass, err := party.Ask[web.Pass](server, "POST /api/hunt/join", room.SignIn{Secret: secret, Name: fmt.Sprint("P", i)})
		if err != nil {
			return nil, err
		}
		walkers = append(walkers, &walker{token: pass.Token, client: http.Client{Transport: new(http.Transport)}})
	}
	if opened, err = steer(server); err != nil {
		return nil, err
	}
	var orders []room.Order
	for i, player := range opened.Post.Roster {
		team := engine.Seat(fmt.Sprint("t", 1+i%trailTeams))
		if 0 < i && i < trailTeams {
			orders = append(orders, orderOf("addTeam", rules.AddTeam{Name: string(team)}))
		}
		orders = append(orders, orderOf("movePlayer", rules.MovePlayer{Seat: player.Seat, Team: team}),
			orderOf("steerClock", rules.SteerClock{Team: team, What: rules.Started}))
	}
	for some := range slices.Chunk(orders, 100) {
		if _, err := steer(server, some...); err != nil {
			return nil, err
		}
	}
	return walkers, nil
}

// visit spreads the phones evenly over the time between two visits.
func (c *contender) visit(server *party.Server, walkers []*walker) (err error) {
	var mu sync.Mutex
	var out sync.WaitGroup
	began := time.Now()
	for i, w := range walkers {
		out.Go(func() {
			for turn := range visitsATurn {
				due := began.Add(time.Duration(turn*trailPhones+i) * visitEvery / trailPhones)
				time.Sleep(time.Until(due))
				failed := w.visit(server, (i+turn)%10 == 0)
				mu.Lock()
				c.times, err = append(c.times, millis(time.Since(due))), errors.Join(err, failed)
				mu.Unlock()
			}
		})
	}
	out.Wait()
	return err
}

func (w *walker) visit(server *party.Server, writing bool) error {
	visit := room.Visit{Fixes: slices.Repeat([]engine.Fix{{Lat: 51.512345, Lng: -0.161234, Accuracy: 9}}, 12)}
	if writing {
		visit.Orders = []room.Order{orderOf("say", rules.Say{Text: "Is it behind the tree?"})}
	}
	encoded, _ := json.Marshal(visit) // It is plain data.
	request, err := http.NewRequest(http.MethodPost, server.URL+"/api/hunt/visit", bytes.NewReader(encoded))
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+w.token)
	response, err := w.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	var visited room.Visited
	if err != nil || response.StatusCode != http.StatusOK {
		return errors.Join(err, fmt.Errorf("%s: %s", response.Status, answer))
	}
	return errors.Join(json.Unmarshal(answer, &visited), refusalIn(visited))
}
