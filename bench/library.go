package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"time"

	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/formats"
	"parlor/bench/party"
)

const libraryMethod = `
The real binary is given 1,000 different full boards, and Chromium shows the host's page at 1280 by 800. Opening
runs from the start of a navigation, with the page's files cached, until the frame with the first cards and their
thumbnails is drawn. A search runs from the press of its last key until the frame with its results is drawn. The
baseline is a second server with only the bundled boards, and the two take turns. Each figure is the median of 15.`

const (
	libraryBoards, libraryRuns = 1000, 15
	// rareWord is an answer on every hundredth board.
	rareWord = "zeppelin"
)

// libraryActs are what is timed. The first, with no query, is opening the page.
var libraryActs = []struct{ name, query string }{
	{"opening the library", ""},
	{"searching for a letter that every board has", "e"},
	{"searching for two words that most boards have", "the riv"},
	{"searching for a rare answer", rareWord},
}

// visit is what library.mjs is to do.
type visit struct {
	Sites   []site   `json:"sites"`
	Queries []string `json:"queries"`
	Runs    int      `json:"runs"`
}

type site struct {
	URL   string `json:"url"`
	Token string `json:"token"`
}

func timeLibrary(r rig) error {
	full, err := r.serve()
	if err != nil {
		return err
	}
	defer full.Stop()
	baseline, err := r.serve()
	if err != nil {
		return err
	}
	defer baseline.Stop()
	if err := fillLibrary(full); err != nil {
		return err
	}
	drawn, err := r.browseLibraries(full, baseline)
	if err != nil {
		return err
	}
	for _, act := range libraryActs {
		times := drawn[0][act.query]
		figure{act.name, percentile(times, 50), "%.0f ms"}.atMost(200)
		note("worst %.0f ms; the baseline's median is %.0f ms",
			percentile(times, 100), percentile(drawn[1][act.query], 50))
		err := errors.Join(timeRoute("the", full, act.query), timeRoute("the baseline's", baseline, act.query))
		if err != nil {
			return err
		}
	}
	return nil
}

// browseLibraries returns times in milliseconds, by server and query.
func (r rig) browseLibraries(servers ...*party.Server) (times []map[string][]float64, err error) {
	plan := visit{Runs: libraryRuns}
	for _, server := range servers {
		plan.Sites = append(plan.Sites, site{server.URL, server.OwnerToken()})
	}
	for _, act := range libraryActs[1:] {
		plan.Queries = append(plan.Queries, act.query)
	}
	encoded, _ := json.Marshal(plan) // It is plain data.
	browser := exec.Command("node", "bench/library.mjs", r.chromium)
	browser.Stdin, browser.Stderr = bytes.NewReader(encoded), os.Stderr
	report, err := browser.Output()
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal(report, &times)
	return times, err
}

func timeRoute(whose string, server *party.Server, query string) error {
	var times []float64
	var answer json.RawMessage
	for range libraryRuns {
		start := time.Now()
		var err error
		if answer, err = server.Search(query); err != nil {
			return err
		}
		times = append(times, millis(time.Since(start)))
	}
	var found []struct{}
	if err := json.Unmarshal(answer, &found); err != nil {
		return err
	}
	note("%s route alone: %.1f ms, for %d found, in %.0f kB",
		whose, percentile(times, 50), len(found), float64(len(answer))/1000)
	return nil
}

func fillLibrary(server *party.Server) error {
	dice := rand.New(rand.NewPCG(1, 1))
	for number := range libraryBoards {
		board := inventBoard(dice)
		if number%100 == 0 {
			board.ClueAt(content.Place{Round: 2, Column: 3, Row: 4}).Answer.Text = rareWord
		}
		file, err := formats.Export(board, nil, formats.AsJSON, time.Now())
		if err != nil {
			return err
		}
		id, _, err := server.Offer(file.Name, file.Data)
		if err == nil {
			err = server.Accept(id, fmt.Sprint(board.Name, " ", number+1))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// inventBoard fills three rounds and a Final with text as long as a real board's.
func inventBoard(dice *rand.Rand) *content.Board {
	board := fullBoard()
	board.Name = inventWords(dice, 2)
	for at, heading := range board.Headings() {
		_, rows := content.RoundSize(at.Round)
		heading.Title = inventWords(dice, 2)
		for at.Row = 1; at.Row <= rows; at.Row++ {
			clue := board.ClueAt(at)
			clue.Question.Text = inventWords(dice, 5) + " of the " + inventWords(dice, 7)
			clue.Answer.Text = inventWords(dice, 2)
		}
	}
	return board
}

var syllables = strings.Fields("ba cor den el fi gal hu in jo ka lum me nor o pla qui riv sa tu ul ven wo ya zi")

func inventWords(dice *rand.Rand, count int) string {
	words := make([]string, count)
	for i := range words {
		for range 2 + dice.IntN(2) {
			words[i] += syllables[dice.IntN(len(syllables))]
		}
	}
	return strings.Join(words, " ")
}
