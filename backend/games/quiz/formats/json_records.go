package formats

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"parlor/backend/library/sheet"
)

// recordsStart matches a list of objects, which may be the "results" of Open Trivia DB.
var recordsStart = regexp.MustCompile(`^\s*(\{[^\[{]*"(results|questions|clues|data)"\s*:\s*)?\[\s*\{`)

func (d *draft) readAnyJSON(text string) error {
	start := recordsStart.FindString(text[:min(len(text), 1024)])
	switch table := recordTable(text[max(0, strings.LastIndex(start, "[")):]); {
	case start == "" || !hasHeader(table):
		return readJSON(d, text)
	case !json.Valid([]byte(text)):
		return explainJSON(json.Unmarshal([]byte(text), new(struct{})), text, 0)
	case slices.Contains(table.Head[0].Cells, "incorrect_answers"):
		return readOpenTrivia(d, text[strings.LastIndex(start, "["):])
	default:
		return d.readTable(table)
	}
}

// recordTable reads a list of flat objects as rows, under the keys that the first few have. Its lines are objects.
func recordTable(text string) sheet.Table {
	const sampled = 50
	var keys []string
	for n, record := range records(text) {
		for _, field := range record {
			if !slices.Contains(keys, field.key) && len(keys) < sheet.MaxCells {
				keys = append(keys, field.key)
			}
		}
		if n == sampled {
			break
		}
	}
	return sheet.Streamed(func(yield func(sheet.Row) bool) {
		if len(keys) == 0 || !yield(sheet.NewRow(0, keys...)) {
			return
		}
		for n, record := range records(text) {
			cells := make([]string, len(keys))
			for _, field := range record {
				if at := slices.Index(keys, field.key); at >= 0 {
					cells[at] = field.value
				}
			}
			if row := sheet.NewRow(n, cells...); row.Filled > 0 && !yield(row) {
				return
			}
		}
	})
}

type recordField struct{ key, value string }

// records yields the objects of a list, counted from 1, until something else comes. A map would lose their order.
func records(text string) func(yield func(int, []recordField) bool) {
	return func(yield func(int, []recordField) bool) {
		decoder := json.NewDecoder(strings.NewReader(text))
		decoder.UseNumber()
		next := func(want json.Delim) bool {
			token, _ := decoder.Token() // Whoever asked checks the whole text.
			return token == want
		}
		for n, ok := 1, next('['); ok && next('{'); n++ {
			var record []recordField
			for decoder.More() {
				var value recordValue
				key, err := decoder.Token()
				if err != nil || len(record) > sheet.MaxCells || decoder.Decode(&value) != nil {
					return
				}
				record = append(record, recordField{fmt.Sprint(key), string(value)})
			}
			ok = next('}') && yield(n, record)
		}
	}
}

// A recordValue is a string's text, or anything else as it was written.
type recordValue string

func (v *recordValue) UnmarshalJSON(data []byte) error {
	switch {
	case data[0] == '"':
		return json.Unmarshal(data, (*string)(v))
	case data[0] != '[' && data[0] != '{' && string(data) != "null":
		*v = recordValue(data)
	}
	return nil
}
