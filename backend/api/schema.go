package api

import (
	_ "embed"
	"encoding/json"
	"regexp"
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
	resolved, err := schema.Resolve(nil)
	if err != nil {
		return err
	}
	if err = json.Unmarshal(value, &decoded); err == nil {
		err = resolved.Validate(decoded)
	}
	if err != nil {
		return fault.New(fault.Invalid, "%s does not fit its schema%s.", noun, explain(err))
	}
	return nil
}

var (
	// The validator names each schema on its way down, and quotes the value in full.
	descent = regexp.MustCompile(`^(?:validating (\S+): )*`)
	toField = strings.NewReplacer("/properties/", "/", "/items", "/*", "/additionalProperties", "/*")
)

func explain(err error) string {
	const head, tail = 100, 200
	way := descent.FindStringSubmatch(err.Error())
	reason := []rune(strings.TrimPrefix(err.Error(), way[0]))
	if len(reason) > head+tail {
		reason = []rune(string(reason[:head]) + "…" + string(reason[len(reason)-tail:]))
	}
	if !strings.HasPrefix(way[1], "/") {
		return ": " + string(reason)
	}
	return " at " + toField.Replace(way[1]) + ": " + string(reason)
}
