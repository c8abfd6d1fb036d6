package main

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"

	"parlor/backend/games/quiz/rules"
	"parlor/bench/party"
)

const loadMethod = `
Every HTTP response that Chromium receives, with an empty cache, from opening the QR code's link through joining to
a buzzer that is open: the bodies as they were sent, which for scripts, styles and pictures is gzipped.`

// download is a response, as phone.mjs reports it.
type download struct {
	Font          bool
	Body, Headers float64
}

func weighPhonePage(r rig) error {
	server, err := r.serve()
	if err != nil {
		return err
	}
	defer server.Stop()
	room, err := server.Open()
	if err != nil {
		return err
	}
	downloads, err := r.joinInBrowser(room)
	if err != nil {
		return err
	}
	var requests int
	var bodies, headers, fonts float64
	for _, d := range downloads {
		if d.Font {
			fonts += d.Body
		} else {
			requests, bodies, headers = requests+1, bodies+d.Body, headers+d.Headers
		}
	}
	figure{"what a phone loads before it can buzz, fonts aside", bodies / 1000, "%.1f kB"}.atMost(50)
	note("in %d responses, with %.1f kB of headers; fonts are %.1f kB more", requests, headers/1000, fonts/1000)
	return nil
}

// joinInBrowser opens the buzzers as soon as the browser has joined.
func (r rig) joinInBrowser(room *party.Room) (downloads []download, err error) {
	link, err := room.Link()
	if err != nil {
		return nil, err
	}
	hosted := make(chan error, 1)
	go func() {
		_, err := party.Expect(`"count":1`, room.Page).Wait()
		hosted <- errors.Join(err, room.Start(), room.Run("pick", rules.Pick{}), room.Run("openBuzzers", nil))
	}()
	phone := exec.Command("node", "bench/phone.mjs", r.chromium, link)
	phone.Stderr = os.Stderr
	report, err := phone.Output()
	if err = errors.Join(err, <-hosted); err != nil {
		return nil, err
	}
	err = json.Unmarshal(report, &downloads)
	return downloads, err
}
