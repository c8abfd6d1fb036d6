package main

import (
	"reflect"
	"regexp"

	"github.com/invopop/jsonschema"

	"parlor/backend/api"
	"parlor/backend/fault"
	cards "parlor/backend/games/blanks/content"
	themes "parlor/backend/games/heist/content"
	hunts "parlor/backend/games/hunt/content"
	boards "parlor/backend/games/quiz/content"
)

var (
	definitions = map[api.Kind]any{
		api.Quiz: boards.Board{}, api.Blanks: cards.Deck{}, api.Heist: themes.Theme{}, api.Hunt: hunts.Hunt{},
	}
	// arguments refuse a field that they do not know. Answers may gain fields.
	arguments = []any{
		api.Nothing{}, api.Ref{}, api.Query{}, api.Reading{}, api.Creation{}, api.Update{}, api.Copy{}, api.Message{},
	}
	answers = []any{api.Page{}, api.Game{}, api.Status{}, api.Teams{}, api.Team{}, api.Sent{}, fault.Error{}}
)

// apiSchemas have no references, which some assistants cannot follow.
func apiSchemas(reflector jsonschema.Reflector) map[string]*jsonschema.Schema {
	reflector.DoNotReference = true
	schemas := map[string]*jsonschema.Schema{}
	for _, value := range arguments {
		schemas[reflect.TypeOf(value).Name()] = reflector.Reflect(value)
	}
	lenient := reflector
	lenient.AllowAdditionalProperties = true
	for _, value := range answers {
		schemas[reflect.TypeOf(value).Name()] = lenient.Reflect(value)
	}
	reflector.RequiredFromJSONSchemaTags = true
	for kind, value := range definitions {
		schema := reflector.Reflect(value)
		schemas[string(kind)], schema.Description = schema, ""
		forAuthors(schema)
	}
	for _, schema := range schemas {
		schema.Version = ""
	}
	return schemas
}

var links = regexp.MustCompile(`\[([A-Z][\w.]*)\]`)

// forAuthors lets a board leave out the slots that it does not fill, and takes Go's links out of the descriptions.
func forAuthors(schema *jsonschema.Schema) {
	schema.Description = links.ReplaceAllString(schema.Description, "$1")
	if schema.MinItems = nil; schema.Items != nil {
		forAuthors(schema.Items)
	}
	if schema.Properties != nil {
		for property := schema.Properties.Oldest(); property != nil; property = property.Next() {
			forAuthors(property.Value)
		}
	}
}
