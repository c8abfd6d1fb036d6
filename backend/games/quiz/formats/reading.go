package formats

import (
	"slices"
	"strings"

	"parlor/backend/fault"
)

// Choices are the host's corrections of a [Reading]: for the name of a [Picker], the value of one of its options.
type Choices map[string]string

// The names in [Choices]. ChooseColumns takes what each column becomes, with commas between them.
const (
	ChooseFile     = "file"
	ChooseSheet    = "sheet"
	ChooseShow     = "show"
	ChooseEncoding = "encoding"
	ChooseFirstRow = "firstRow"
	ChooseColumns  = "columns"
)

// Reading is how a file was understood.
type Reading struct {
	// Layout names it for the host: "a grid", "a SIGame pack".
	Layout  string   `json:"layout"`
	Pickers []Picker `json:"pickers,omitzero"`
	// Columns are there for a file with one clue on each row. Each can become any of the Meanings.
	Columns  []FileColumn `json:"columns,omitzero"`
	Meanings []Option     `json:"meanings,omitzero"`
}

// HasChoices reports whether the host could have the file read in another way.
func (r Reading) HasChoices() bool { return len(r.Pickers)+len(r.Columns) > 0 }

// Picker is a choice that was made for the host, who may make another.
type Picker struct {
	Name    string   `json:"name"`
	Label   string   `json:"label"`
	Options []Option `json:"options"`
	Chosen  string   `json:"chosen"`
}

// Option is a value to choose, and its words.
type Option struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// FileColumn is a column of the file, and what was made of it.
type FileColumn struct {
	Name   string `json:"name"`
	Sample string `json:"sample"`
	// Becomes is empty for a column that is not imported. Guessed is set if its name did not say.
	Becomes string `json:"becomes"`
	Guessed bool   `json:"guessed,omitzero"`
}

// pick offers the host a choice, and returns the index of the option that they made, or else the usual one.
func (r *report) pick(name, label string, options []Option, usual int) (int, error) {
	chosen, wanted := usual, r.choices[name]
	if wanted != "" {
		chosen = slices.IndexFunc(options, func(o Option) bool { return strings.EqualFold(o.Value, wanted) })
	}
	if len(options) > 1 {
		r.reading.Pickers = append(r.reading.Pickers, Picker{name, label, options, options[max(chosen, 0)].Value})
	}
	if chosen < 0 {
		values := make([]string, len(options))
		for i, option := range options {
			values[i] = quote(option.Value)
		}
		return 0, fault.New(fault.Invalid, "There is no %s %s. Choose from %s.", name, quote(wanted), list(values))
	}
	return chosen, nil
}
