package api

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/google/jsonschema-go/jsonschema"

	"parlor/backend/fault"
)

// generated is written by build/types from the Go types and their comments, which a running program cannot read.
//
//go:embed schemas.gen.json
var generated []byte

var schemas = sync.OnceValue(func() (byName map[string]json.RawMessage) {
	if err := json.Unmarshal(generated, &byName); err != nil {
		panic(err) // The tests read it.
	}
	return byName
})

// Schema returns the JSON Schema of a type of this package, by its name, or of the definitions of a [Kind].
func Schema(name string) json.RawMessage { return schemas()[name] }

// Validate holds a value, which a refusal calls by a noun, to the [Schema] of that name.
func Validate(name, noun string, value []byte) error {
	var schema jsonschema.Schema
	var decoded any
	if err := json.Unmarshal(Schema(name), &schema); err != nil {
		return err
	}
	if err := json.Unmarshal(value, &decoded); err != nil {
		return fault.New(fault.Invalid, "%s is malformed (%.200v).", noun, err)
	}
	path, err := checker{}.locate(&schema, decoded)
	if err == nil {
		return nil
	} else if path != "" {
		path = " at " + path
	}
	// The validator quotes the value in full, before it says what is wrong with it.
	const head, tail = 100, 200
	reason := []rune(strings.TrimPrefix(err.Error(), "validating root: "))
	if len(reason) > head+tail {
		reason = slices.Concat(reason[:head], []rune("…"), reason[len(reason)-tail:])
	}
	return fault.New(fault.Invalid, "%s does not fit its schema%s: %s.", noun, path, string(reason))
}

// checker keeps the schemas that it has prepared.
type checker map[*jsonschema.Schema]*jsonschema.Resolved

// locate follows a failure down to the value that causes it, which the validator does not name.
func (c checker) locate(schema *jsonschema.Schema, value any) (path string, err error) {
	if schema == nil {
		return "", nil
	}
	if c[schema] == nil {
		if c[schema], err = schema.Resolve(nil); err != nil {
			return "", err
		}
	}
	if err = c[schema].Validate(value); err == nil {
		return "", nil
	}
	fields, _ := value.(map[string]any)
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if path, err := c.locate(schema.Properties[name], fields[name]); err != nil {
			return "/" + name + path, err
		}
	}
	items, _ := value.([]any)
	for i, item := range items {
		if path, err := c.locate(schema.Items, item); err != nil {
			return fmt.Sprint("/", i, path), err
		}
	}
	return "", err
}
