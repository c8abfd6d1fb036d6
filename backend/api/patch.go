package api

import (
	"encoding/json"
	"errors"

	jsonpatch "github.com/evanphx/json-patch/v5"

	"parlor/backend/fault"
)

// maxCopied keeps a few edits that copy a list into itself from filling the memory.
const maxCopied = 1 << 20

// Operation is what an [Edit] does.
type Operation string

// The operations.
const (
	Add     Operation = "add"
	Remove  Operation = "remove"
	Replace Operation = "replace"
	Move    Operation = "move"
	Clone   Operation = "copy"
	Test    Operation = "test"
)

// Edit is one step of a JSON Patch.
type Edit struct {
	// Op is add to set a field, whether or not it is there, or to insert into a list.
	Op Operation `json:"op"`
	// Path is a JSON Pointer, such as /rounds/0/categories/2/title. /stations/- is the end of that list.
	Path string `json:"path"`
	// From is where a move or a copy takes its value.
	From string `json:"from,omitzero"`
	// Value is any JSON.
	Value json.RawMessage `json:"value,omitzero"`
}

func patch(body []byte, definition map[string]any, edits []Edit) (_ []byte, err error) {
	if len(definition) > 0 {
		merging, _ := json.Marshal(definition) // It was JSON a moment ago, like the edits.
		if body, err = jsonpatch.MergePatch(body, merging); err != nil {
			return nil, err
		}
	}
	if len(edits) == 0 {
		return body, nil
	}
	encoded, _ := json.Marshal(edits)
	steps, err := jsonpatch.DecodePatch(encoded)
	if err == nil {
		body, err = steps.ApplyWithOptions(body, &jsonpatch.ApplyOptions{AccumulatedCopySizeLimit: maxCopied})
	}
	switch {
	case errors.Is(err, jsonpatch.ErrMissing):
		return nil, fault.New(fault.Invalid, "No edit was made (%.300v). Check the path against get_game, and give a "+
			"value. A field that is empty is not there to be replaced: set it with add.", err)
	case err != nil:
		return nil, fault.New(fault.Invalid, "No edit was made (%.300v).", err)
	}
	return body, nil
}
