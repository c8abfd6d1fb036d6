package formats

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"regexp"
	"strings"

	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
)

const (
	maxJSONBoard      = 8 << 20
	maxJSONCategories = 20
)

// jsonStart wants more than a bracket, with which the title row of a CSV might also begin. It looks past comments,
// so that they are refused as what they are.
var jsonStart = regexp.MustCompile(`^\s*((//|#).*\s*)*(\{\s*["'}/]|\{\s*\n|\[\s*[\[\]{])`)

func isJSON(text string) bool { return jsonStart.MatchString(text[:min(len(text), 64<<10)]) }

// decodeJSONFile reads the envelope, and makes sure that it is a board file that this release understands.
func decodeJSONFile(text string) (*jsonFile, error) {
	file := &jsonFile{Settings: content.DefaultSettings()}
	err := json.Unmarshal([]byte(text), file)
	_, broken := errors.AsType[*json.SyntaxError](err)
	switch {
	case !broken && file.Format != jsonFormat:
		return nil, fault.New(fault.Invalid, `This JSON file is not a board: it lacks "format": %q. `+
			"Parlor also reads a list of objects that each have a question and an answer.", jsonFormat)
	case file.Version > jsonVersion:
		return nil, fault.New(fault.Invalid, "This board file is of version %d, and Parlor reads version %d. "+
			"Update Parlor, or export the board as CSV.", file.Version, jsonVersion)
	case err != nil:
		return nil, explainJSON(err, text, 0)
	case len(file.Board) == 0:
		return nil, fault.New(fault.Invalid, `This file has no "board" in it. Export the board again.`)
	case len(file.Board) > maxJSONBoard:
		return nil, fault.New(fault.TooLarge,
			"The board has more than %d MB of text, not counting its media. Shorten it.", maxJSONBoard>>20)
	}
	return file, nil
}

// decodeJSONBoard reads the board, which is a part of text.
func decodeJSONBoard(d *draft, raw []byte, text string) (*jsonBoard, error) {
	if err := checkJSONShape(raw); err != nil {
		return nil, err
	}
	board := new(jsonBoard)
	if err := json.Unmarshal(raw, board); err != nil {
		return nil, explainJSON(err, text, strings.Index(text, string(raw)))
	}
	strict := json.NewDecoder(bytes.NewReader(raw))
	strict.DisallowUnknownFields()
	if err := strict.Decode(new(jsonBoard)); err != nil {
		_, name, _ := strings.Cut(strings.TrimSuffix(err.Error(), `"`), `"`)
		d.warn(content.Place{}, "Fields that Parlor does not know were skipped, starting with %s.", quote(name))
	}
	return board, nil
}

// checkJSONShape counts categories and clues without keeping them: a few megabytes of "{}," would otherwise
// be decoded into gigabytes.
func checkJSONShape(raw []byte) error {
	var shape struct {
		Content struct {
			Categories []struct {
				Round, Position int
				Clues           []struct{}
			}
		}
	}
	_ = json.Unmarshal(raw, &shape) // the full decoding reports what is of the wrong type
	if n := len(shape.Content.Categories); n > maxJSONCategories {
		return fault.New(fault.Invalid, "The board has %d categories, and there is room for %d.", n, maxJSONCategories)
	}
	for _, category := range shape.Content.Categories {
		if n := len(category.Clues); n > content.Rows {
			at := content.Place{Round: category.Round, Column: category.Position}
			return at.Refuse("A category has %d clues, and there is room for %d.", n, content.Rows)
		}
	}
	return nil
}

// explainJSON rewords an error from decoding the part of text that begins at start.
func explainJSON(err error, text string, start int) error {
	lineAt := func(offset int64) content.Place {
		return content.Place{Line: 1 + strings.Count(text[:min(start+int(offset), len(text))], "\n")}
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]
		return lineAt(wrong.Offset).In(cut(field, 40)).Refuse("This must be %s.", describeType(wrong.Type))
	}
	var at content.Place
	if broken, ok := errors.AsType[*json.SyntaxError](err); ok {
		at = lineAt(max(broken.Offset-1, 0))
	}
	return at.Refuse("The file is damaged or cut short (%v). Mend it, or export it again.", err)
}

func describeType(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "text in quotation marks"
	case reflect.Int:
		return "a whole number, without quotation marks or decimals"
	case reflect.Float64:
		return "a number, without quotation marks"
	case reflect.Bool:
		return "true or false, without quotation marks"
	case reflect.Slice:
		return "a list in [square brackets]"
	default:
		return "an object in {curly brackets}"
	}
}
