package main

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"strings"
	"time"

	"parlor/backend/games/quiz"
	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/formats"
)

const importMethod = `
Files are posted to the real binary. A full board (three rounds and a Final, in every column of the CSV format) is
timed until it is on disk: the median of nine. An archive of 200,000 clues is timed until its shows are listed: the
median of three servers, whose memory is the peak resident set.`

const archiveRows, cluesInAShow = 200_000, 61

func timeImports(r rig) error {
	board := fullBoard()
	for _, format := range []string{formats.AsCSV, formats.AsJSON, formats.AsXLSX} {
		if err := r.importBoard(board, format); err != nil {
			return err
		}
	}
	return r.listShows(clueArchive())
}

func (r rig) importBoard(board *content.Board, format string) error {
	file, err := formats.Export(board, nil, format, time.Now())
	if err != nil {
		return err
	}
	server, err := r.serve()
	if err != nil {
		return err
	}
	defer server.Stop()
	var times []float64
	for range 9 {
		start := time.Now()
		id, _, err := server.Offer(file.Name, file.Data)
		if err == nil {
			err = server.Accept(id, id)
		}
		if err != nil {
			return err
		}
		times = append(times, millis(time.Since(start)))
	}
	figure{"a full board as " + format, percentile(times, 50), "%.0f ms"}.atMost(50)
	return nil
}

func (r rig) listShows(archive []byte) error {
	var times, memory []float64
	var preview quiz.Preview
	for range 3 {
		server, err := r.serve()
		if err != nil {
			return err
		}
		start := time.Now()
		_, preview, err = server.Offer("archive.csv", archive)
		times = append(times, time.Since(start).Seconds())
		peak, unknown := server.PeakMemory()
		server.Stop()
		if err != nil || unknown != nil {
			return errors.Join(err, unknown)
		}
		memory = append(memory, float64(peak)/1e6)
	}
	start := time.Now()
	if _, err := csv.NewReader(bytes.NewReader(archive)).ReadAll(); err != nil {
		return err
	}
	figure{"200,000 clues, until their shows are listed", percentile(times, 50), "%.2f s"}.atMost(3)
	note("%d shows in %.0f MB, which encoding/csv alone splits in %.2f s",
		len(preview.Reading.Pickers[0].Options), float64(len(archive))/1e6, time.Since(start).Seconds())
	figure{"the server's memory, worst", percentile(memory, 100), "%.0f MB"}.atMost(300)
	return nil
}

func fullBoard() *content.Board {
	board := &content.Board{Name: "Full", ThirdRound: true, Settings: content.DefaultSettings()}
	for at, heading := range board.Headings() {
		_, rows := content.RoundSize(at.Round)
		heading.Title = at.String()
		for at.Row = 1; at.Row <= rows; at.Row++ {
			clue := board.ClueAt(at)
			clue.Question.Text, clue.Answer.Text = fmt.Sprint(at, strings.Repeat(", and so on", 8)), at.String()
		}
	}
	return board
}

// clueArchive has rows as long as those of the published one, which has 217,000 in 35 MB.
func clueArchive() []byte {
	archive := []byte("Show Number, Air Date, Round, Category, Value, Question, Answer\r\n")
	for i := range archiveRows {
		clue := i % cluesInAShow
		round := []string{"Jeopardy!", "Double Jeopardy!", "Final Jeopardy!"}[clue/30]
		const row = `%d,2030-01-07,%s,"CATEGORY NUMBER %d","$%d","Clue %d, ""quoted""%s","answer %d"` + "\r\n"
		archive = fmt.Appendf(archive, row,
			i/cluesInAShow+1, round, clue%6, 200*(clue/30+1)*(clue%30/6+1), i, strings.Repeat(", and so on", 7), i)
	}
	return archive
}
