package sheet

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/titanous/json5"

	"parlor/backend/fault"
)

// ParseJSON allows what people write by hand, such as comments and trailing commas. The caller bounds the text.
func ParseJSON(text string) (value any, err error) {
	if json.Unmarshal([]byte(text), &value) == nil {
		return value, nil
	}
	// The line end closes a comment on the last line.
	if err = json5.Unmarshal([]byte(text+"\n"), &value); err == nil {
		return value, nil
	}
	broken, ok := errors.AsType[*json5.SyntaxError](err)
	if !ok {
		return nil, fault.New(fault.Invalid, "This JSON file is damaged (%.100v).", err)
	} else if int(broken.Offset) > len(text) {
		return nil, fault.New(fault.Invalid, "This JSON file is cut short. Save or download it again.")
	}
	return nil, fault.New(fault.Invalid, "Line %d: This JSON file is damaged (%v). "+
		"Look for a missing comma or quotation mark.", strings.Count(text[:max(broken.Offset-1, 0)], "\n")+1, err)
}
