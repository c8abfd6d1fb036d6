package formats

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"slices"
	"time"

	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
	"parlor/backend/library/media"
	"parlor/backend/library/sheet"
)

// The formats that a board can be exported in. AsZip is a CSV together with its media.
const (
	AsJSON = "json"
	AsCSV  = "csv"
	AsXLSX = "xlsx"
	AsZip  = "zip"
)

// Exported is a board as a file.
type Exported struct {
	Name string
	Data []byte
	// Losses say what the format has no room for.
	Losses []Warning
}

// Export writes a board in one of the formats. The media that it uses are taken from files.
func Export(b *content.Board, files []media.File, format string, now time.Time) (Exported, error) {
	out := Exported{Name: ExportName(b, format), Losses: Losses(b, format)}
	var err error
	switch format {
	case AsJSON:
		if out.Data, err = WriteJSON(b, files, now); len(out.Data) > MaxFileSize {
			return out, fault.New(fault.TooLarge, "With its media the board comes to more than %d MB, "+
				"which could not be imported again. Take out its largest videos.", MaxFileSize>>20)
		}
	case AsCSV:
		out.Data, _, err = WriteCSV(b)
	case AsXLSX:
		out.Data, err = sheet.WriteWorkbook("Board", csvRows(b, nil))
	case AsZip:
		out.Data, err = writeZip(b, files, now)
	default:
		err = fault.New(fault.Invalid, "A board is exported as json, csv, xlsx or zip.")
	}
	return out, err
}

// ExportName is what the board's file is called.
func ExportName(b *content.Board, format string) string {
	name := sheet.FileName(b.Name, "Board")
	if format == AsJSON {
		name += ".cluejack"
	}
	return name + "." + format
}

// MediaIDs lists the files that a board uses, played or not.
func MediaIDs(b *content.Board) (ids []string) {
	for _, clue := range b.Clues() {
		for _, id := range slices.Concat(clue.Question.Files(), clue.Answer.Files()) {
			if !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

func writeZip(b *content.Board, files []media.File, now time.Time) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	add := func(name string, method uint16, data []byte) error {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: method, Modified: now})
		if err == nil {
			_, err = entry.Write(data)
		}
		return err
	}
	var failures []error
	played, names := map[string]bool{}, map[string]string{}
	for _, clue := range b.Clues() {
		played[clue.Question.Media], played[clue.Answer.Media] = true, true
	}
	for _, file := range files {
		if played[file.ID] {
			names[file.ID] = file.Name()
			failures = append(failures, add(file.Name(), zip.Store, file.Data))
		}
	}
	table, err := sheet.WriteCSV(csvRows(b, names))
	failures = append(failures, err, add(ExportName(b, AsCSV), zip.Deflate, table), archive.Close())
	if err := errors.Join(failures...); err != nil {
		return nil, fmt.Errorf("writing a zip: %w", err)
	}
	return out.Bytes(), nil
}

// Template is a CSV with every column, and a row to fill in for each slot of two rounds and the Final.
func Template() ([]byte, error) {
	var blank content.Board
	rows := [][]string{csvColumns}
	for at := range blank.Headings() {
		_, count := content.RoundSize(at.Round)
		played := at.Round < content.MaxRounds || (at.Round == content.FinalRound && at.Column == 1)
		for at.Row = 1; played && at.Row <= count; at.Row++ {
			cells := csvCells{}
			cells.setPlace(&blank, at)
			rows = append(rows, cells.record())
		}
	}
	return sheet.WriteCSV(rows)
}
