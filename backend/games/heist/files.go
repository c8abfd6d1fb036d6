package heist

import (
	"cmp"
	"encoding/json"
	"errors"
	"regexp"
	"strings"

	"parlor/backend/fault"
	"parlor/backend/games/heist/content"
	"parlor/backend/library"
	"parlor/backend/library/media"
	"parlor/backend/library/sheet"
)

const (
	// maxBytes is many times what the longest theme takes.
	maxBytes = 64 << 10
	suffix   = ".theme.json"
	asJSON   = "json"
)

var themeStart = regexp.MustCompile(`(?s)^\s*(\{|/[/*])(.*[\s,])?["']?(suspects|weapons)["']?\s*:\s*\[\s*["'{]`)

func claim(source library.Source) library.Claim {
	start, _, _ := sheet.Decode(source.Data[:min(len(source.Data), maxBytes)], "")
	// Every import comes by here, and the pattern takes far longer than the search.
	hinted := strings.Contains(start, "suspects") || strings.Contains(start, "weapons")
	named := strings.HasSuffix(strings.ToLower(source.Name), suffix)
	if (hinted && themeStart.MatchString(start)) || (named && strings.TrimSpace(start) == "") {
		return library.Certain
	}
	return library.Foreign
}

func read(fileName string, data []byte) (library.Draft, error) {
	theme, err := parse(data)
	if err != nil {
		return library.Draft{}, err
	}
	theme.Tidy()
	if err := theme.Check(); err != nil {
		return library.Draft{}, err
	}
	named := func(name string) ([]byte, error) {
		copied := *theme
		copied.Name = name
		return json.Marshal(copied)
	}
	over := func(body []byte) ([]byte, error) {
		old, err := decode(body)
		if err != nil {
			return nil, err
		}
		return named(old.Name)
	}
	stem, _, _ := strings.Cut(fileName, ".")
	name := cmp.Or(theme.Name, sheet.Title(stem), untitled)
	return library.Draft{Name: name, Body: named, Over: over, Preview: theme}, nil
}

// parse allows comments and trailing commas, since themes are written by hand.
func parse(data []byte) (*content.Theme, error) {
	if len(data) > maxBytes {
		return nil, fault.New(fault.TooLarge, "A theme's file has at most %d kB.", maxBytes>>10)
	}
	text, _, err := sheet.Decode(data, "")
	if err != nil {
		return nil, err
	}
	if strings.TrimSpace(text) == "" {
		return nil, fault.New(fault.Invalid, "This file is empty. Export the theme again, and import that.")
	}
	loose, err := sheet.ParseJSON(text)
	if err != nil {
		return nil, err
	}
	strict, _ := json.Marshal(loose) // What cannot be written is no theme, as the next step says.
	theme, err := decode(strict)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, fault.New(fault.Invalid, `"%s" is of the wrong kind. A card is {"id": "…", "name": "…"}, `+
			"and a passage is a list of two ids.", wrong.Field)
	} else if err != nil {
		return nil, fault.New(fault.Invalid, "That is not a theme.")
	}
	return theme, nil
}

func fileName(theme *content.Theme) string { return sheet.FileName(theme.Name, "Theme") + suffix }

func exports(body []byte) ([]library.Export, error) {
	theme, err := decode(body)
	return []library.Export{{
		Format: asJSON, Label: "Theme file", Hint: "Keeps everything. For Parlor on another computer.",
		FileName: fileName(theme),
	}}, err
}

func export(body []byte, format string, _ func(id string) (media.File, error)) (library.File, error) {
	if format != asJSON {
		return library.File{}, fault.New(fault.Invalid, "A theme is exported as %s.", asJSON)
	}
	theme, err := decode(body)
	if err != nil {
		return library.File{}, err
	}
	data, err := json.MarshalIndent(theme, "", "  ")
	return library.File{Name: fileName(theme), Data: append(data, '\n')}, err
}
