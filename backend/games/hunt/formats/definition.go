// Package formats reads a hunt's files: its definition, and places from a map.
package formats

import (
	"reflect"
	"regexp"
	"slices"
	"strings"

	"parlor/backend/fault"
	"parlor/backend/games/hunt/content"
	"parlor/backend/library/sheet"
)

const (
	// MaxDefinition is in bytes. A hunt of thirty stations takes a tenth of it.
	MaxDefinition = 1 << 20
	// maxBrackets is several times what the largest hunt has, and bounds how deep the parser can be sent.
	maxBrackets = 20_000
)

// ErrTooLarge refuses a definition past [MaxDefinition].
var ErrTooLarge = fault.New(fault.TooLarge, "A hunt's definition has at most %d MB.", MaxDefinition>>20)

var errNoHunt = fault.New(fault.Invalid,
	`This is not a hunt, which is one object with "settings", "stations" and "quiz".`)

var objectStart = regexp.MustCompile(`^\s*[{/]`)

// fenced finds JSON in an assistant's answer.
var fenced = regexp.MustCompile("(?s)^[^{]*?```[a-zA-Z5]*\\s*(\\{.*\\})\\s*```")

// Read returns the tidy hunt of a file, and what had to be changed or skipped.
func Read(data []byte) (*content.Hunt, []content.Finding, error) {
	if len(data) > MaxDefinition {
		return nil, nil, ErrTooLarge
	}
	text, _, err := sheet.Decode(data, "")
	if err != nil {
		return nil, nil, err
	}
	if found := fenced.FindStringSubmatch(text); found != nil {
		text = found[1]
	}
	if !objectStart.MatchString(text) || strings.Count(text, "{")+strings.Count(text, "[") > maxBrackets {
		return nil, nil, errNoHunt
	}
	value, err := sheet.ParseJSON(text)
	if err != nil {
		return nil, nil, err
	}
	top, _ := value.(map[string]any)
	if top == nil || (len(top) > 0 && !slices.ContainsFunc([]string{"settings", "stations", "quiz", "name"},
		func(part string) bool { return top[part] != nil })) {
		return nil, nil, errNoHunt
	}
	hunt, f := content.New(), &fitter{}
	if err := f.fit("", top, reflect.ValueOf(hunt).Elem()); err != nil {
		return nil, nil, err
	}
	changed, err := hunt.Tidy()
	if err != nil {
		return nil, nil, err
	}
	return hunt, append(f.skipped, changed...), nil
}
