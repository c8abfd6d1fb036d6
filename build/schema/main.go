// Schema prints the JSON Schema of everything that pages send and are sent, by the TypeScript file that it is for.
// With the argument "api", it prints those for scripts and assistants. build/types runs it from the project's root.
package main

import (
	"encoding/json"
	"log"
	"maps"
	"os"
	"reflect"
	"slices"

	"github.com/invopop/jsonschema"

	"parlor/backend/access"
	"parlor/backend/api"
	"parlor/backend/api/keys"
	"parlor/backend/api/oauth"
	"parlor/backend/engine"
	"parlor/backend/games/blanks"
	cards "parlor/backend/games/blanks/content"
	blanksrules "parlor/backend/games/blanks/rules"
	"parlor/backend/games/heist"
	themes "parlor/backend/games/heist/content"
	heistrules "parlor/backend/games/heist/rules"
	"parlor/backend/games/hunt"
	hunts "parlor/backend/games/hunt/content"
	huntrules "parlor/backend/games/hunt/rules"
	"parlor/backend/games/quiz"
	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/library"
	"parlor/backend/outdoors"
	"parlor/backend/room"
	"parlor/backend/store"
	"parlor/backend/web"
)

type file struct {
	path     string
	types    []any
	commands []engine.Catalog
}

var files = []file{
	{
		path: "src/connection/protocol.gen.ts",
		types: []any{
			room.Up{},
			room.Down{},
			room.Doorway{},
			room.Newcomer{},
			room.Claimed{},
			room.Summary{},
			room.Past{},
			library.Entry{},
			library.Offer{},
			library.Export{},
			library.Opened{},
			library.Edit{},
			library.Version{},
			library.Held{},
			web.Creating{},
			web.Linking{},
			web.Printout{},
			web.Key{},
			web.Pass{},
			web.PollStart{},
			web.Me{},
			web.CohostClaim{},
			web.CohostState{},
			web.CohostInvite{},
			web.Naming{},
			web.Choosing{},
			web.Saving{},
			web.Saved{},
			web.Ref{},
			web.PlayRequest{},
			web.NetworkView{},
			web.Switch{},
			web.Settings{},
			web.PortChoice{},
			web.Terminals{},
			web.TerminalChoice{},
			web.Folder{},
			web.PairedDevice{},
			web.Backups{},
			web.Tiles{},
			web.Inviting{},
			web.Invitation{},
			web.Printables{},
			access.Pairing{},
			library.Blended{},
			room.Underway{},
		},
		commands: []engine.Catalog{engine.Controls, engine.ReplayControls, room.Commands},
	},
	{
		path: "src/host/assistants/assistants.gen.ts",
		types: []any{
			web.Overview{},
			web.Consenting{},
			web.Noting{},
			web.Awaiting{},
			api.News{},
			api.Limits{},
			keys.Terms{},
			keys.Minted{},
			oauth.Consent{},
			store.Call{},
			store.Access{},
		},
	},
	{path: "src/host/outdoors/outdoors.gen.ts", types: []any{outdoors.State{}}},
	{
		path: "src/games/quiz/quiz.gen.ts",
		types: []any{
			rules.TVView{},
			rules.PlayerView{},
			rules.HostView{},
			rules.Recap{},
			quiz.Outline{},
			quiz.Preview{},
			quiz.Review{},
			content.Board{},
		},
		commands: []engine.Catalog{rules.Rules.Commands},
	},
	{
		path:     "src/games/blanks/blanks.gen.ts",
		types:    []any{blanksrules.TVView{}, blanksrules.PlayerView{}, blanksrules.HostView{}},
		commands: []engine.Catalog{blanksrules.Rules.Commands},
	},
	{
		path: "src/games/blanks/deck.gen.ts",
		types: []any{
			blanks.Outline{},
			blanks.Review{},
			blanks.Preview{},
			cards.Deck{},
			cards.Finding{},
		},
	},
	{
		path:     "src/games/heist/heist.gen.ts",
		types:    []any{heistrules.TVView{}, heistrules.PlayerView{}, heistrules.HostView{}, heistrules.Recap{}},
		commands: []engine.Catalog{heistrules.Rules.Commands},
	},
	{
		path:  "src/games/heist/theme.gen.ts",
		types: []any{heist.Outline{}, heist.Review{}, themes.Theme{}},
	},
	{
		path: "src/games/hunt/hunt.gen.ts",
		types: []any{
			huntrules.PhoneView{},
			huntrules.ConsoleView{},
			huntrules.Cover{},
			room.Visit{},
			room.Visited{},
			room.Trailhead{},
			room.SignIn{},
		},
		commands: []engine.Catalog{huntrules.Rules.Commands, room.OutingCommands},
	},
	{
		path:  "src/games/hunt/definition.gen.ts",
		types: []any{hunts.Hunt{}, hunt.Outline{}, hunt.Review{}, hunt.Preview{}, hunt.Papers{}},
	},
}

func main() {
	enums, err := readEnums("backend")
	if err != nil {
		log.Fatal(err)
	}
	reflector := &jsonschema.Reflector{Anonymous: true, Mapper: enums.schema}
	if err := reflector.AddGoComments("parlor", "backend", jsonschema.WithFullComment()); err != nil {
		log.Fatal(err)
	}
	schemas := map[string]*jsonschema.Schema{}
	if slices.Contains(os.Args, "api") {
		schemas = apiSchemas(*reflector)
	} else {
		for _, f := range files {
			schemas[f.path] = f.schema(reflector)
		}
	}
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetIndent("", " ")
	if err := encoder.Encode(schemas); err != nil {
		log.Fatal(err)
	}
}

// schema returns an object of the commands by name, with every type among its definitions.
func (f file) schema(reflector *jsonschema.Reflector) *jsonschema.Schema {
	root := &jsonschema.Schema{
		Type: "object", Description: "Each command's arguments, by its name.", AdditionalProperties: jsonschema.FalseSchema,
		Properties: jsonschema.NewProperties(), Definitions: jsonschema.Definitions{},
	}
	define := func(value any) *jsonschema.Schema {
		reflected := reflector.Reflect(value)
		for name, definition := range reflected.Definitions {
			if known := root.Definitions[name]; known != nil && !reflect.DeepEqual(known, definition) {
				log.Fatalf("%s: two types are called %s", f.path, name)
			}
			root.Definitions[name] = definition
		}
		return &jsonschema.Schema{Ref: reflected.Ref}
	}
	for _, value := range f.types {
		define(value)
	}
	for _, catalog := range f.commands {
		for _, name := range slices.Sorted(maps.Keys(catalog)) {
			root.Properties.Set(name, define(catalog[name]))
			root.Required = append(root.Required, name)
		}
	}
	return root
}
