package quiz

import (
	"encoding/json"
	"errors"
	"io/fs"
	"time"

	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/formats"
	"parlor/backend/library"
	"parlor/backend/library/media"
	"parlor/backend/store"
)

func read(fileName string, data []byte) (library.Draft, error) {
	return importFile(library.Source{Name: fileName, Data: data})
}

func importFile(from library.Source) (library.Draft, error) {
	source := formats.Source{Name: from.Name, Data: from.Data, Choices: from.Choices, Gatherer: from.Gatherer}
	imported, err := source.Read()
	if refusal, ok := errors.AsType[*formats.Refusal](err); ok && refusal.Reading.HasChoices() {
		return library.Draft{Preview: Preview{Reading: refusal.Reading}}, err
	} else if err != nil {
		return library.Draft{}, err
	}
	draft := library.Draft{
		Name: imported.Board.Name, Body: named(imported.Board), Over: over(imported.Board),
		Media: imported.Media, Preview: previewOf(imported),
	}
	for _, board := range imported.More {
		draft.More = append(draft.More, named(board))
	}
	return draft, nil
}

func named(board content.Board) func(name string) ([]byte, error) {
	return func(name string) ([]byte, error) {
		board.Name = name
		return json.Marshal(board)
	}
}

// over keeps the name and the settings of the board that is replaced.
func over(board content.Board) func(body []byte) ([]byte, error) {
	return func(body []byte) ([]byte, error) {
		old, err := decode(body)
		if err != nil {
			return nil, err
		}
		board.Name, board.Settings = old.Name, old.Settings
		return json.Marshal(board)
	}
}

func decode(body []byte) (*content.Board, error) {
	board := new(content.Board)
	return board, json.Unmarshal(body, board)
}

func exports(body []byte) ([]library.Export, error) {
	board, err := decode(body)
	if err != nil {
		return nil, err
	}
	ways := []library.Export{
		{Format: formats.AsJSON, Label: "Board file", Hint: "Keeps everything. For Parlor on another computer, or Cluejack."},
		{Format: formats.AsXLSX, Label: "Excel workbook", Hint: "To edit in a spreadsheet program, and import again."},
		{Format: formats.AsCSV, Label: "CSV", Hint: "For any spreadsheet program, and for other quiz apps."},
	}
	if len(formats.MediaIDs(board)) > 0 {
		ways[2] = library.Export{Format: formats.AsZip, Label: "CSV with its media", Hint: "A zip that imports as it is."}
	}
	for i, way := range ways {
		ways[i].FileName = formats.ExportName(board, way.Format)
		for _, loss := range formats.Losses(board, way.Format) {
			ways[i].Losses = append(ways[i].Losses, loss.String())
		}
	}
	return ways, nil
}

func export(body []byte, format string, open func(id string) (media.File, error)) (library.File, error) {
	board, err := decode(body)
	if err != nil {
		return library.File{}, err
	}
	var files []media.File
	for _, id := range formats.MediaIDs(board) {
		switch file, err := open(id); {
		case err == nil:
			files = append(files, file)
		case !errors.Is(err, store.ErrNotFound) && !errors.Is(err, fs.ErrNotExist): // The rest is still worth having.
			return library.File{}, err
		}
	}
	if format == formats.AsCSV && len(files) > 0 {
		format = formats.AsZip
	}
	exported, err := formats.Export(board, files, format, time.Now())
	return library.File{Name: exported.Name, Data: exported.Data}, err
}

func template() (library.File, error) {
	data, err := formats.Template()
	return library.File{Name: "Blank board.csv", Data: data}, err
}
