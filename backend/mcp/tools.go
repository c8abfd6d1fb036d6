package mcp

import (
	"encoding/json"
	"reflect"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"parlor/backend/api"
	"parlor/backend/api/meter"
	"parlor/backend/fault"
	"parlor/backend/games"
)

// errand is a call that is being done.
type errand struct {
	*api.Service
	caller api.Caller
	call   *api.Call
}

// about notes a game for the log.
func (e errand) about(id string) string {
	e.call.Document = id
	return id
}

func (e errand) made(saved api.Saved, err error) (any, error) {
	if err == nil {
		e.about(saved.ID)
	}
	return saved, err
}

type tool struct {
	name, title, description string
	schema                   any
	// spends is the counter of a tool that adds or changes a game. One that is free writes without any.
	spends meter.Counter
	free   bool
	run    func(e errand, arguments json.RawMessage) (any, error)
}

func (t tool) described() *sdk.Tool {
	return &sdk.Tool{
		Name: t.name, Title: t.title, Description: t.description, InputSchema: t.schema,
		Annotations: &sdk.ToolAnnotations{
			ReadOnlyHint: t.spends == "" && !t.free, IdempotentHint: t.spends == "",
			DestructiveHint: new(t.spends == meter.Changes), OpenWorldHint: new(false),
		},
	}
}

// taking gives a tool the arguments of one of the api's types.
func taking[T any](t tool, run func(errand, T) (any, error)) tool {
	name := reflect.TypeFor[T]().Name()
	if t.schema == nil {
		t.schema = api.Schema(name)
	}
	t.run = func(e errand, arguments json.RawMessage) (any, error) {
		var decoded T
		if len(arguments) == 0 || string(arguments) == "null" {
			arguments = []byte("{}")
		}
		if err := api.Validate(name, "The call", arguments); err != nil {
			return nil, err
		}
		if err := json.Unmarshal(arguments, &decoded); err != nil {
			return nil, fault.New(fault.Invalid, "The arguments are malformed (%.200v).", err)
		}
		return run(e, decoded)
	}
	return t
}

// tools are all that an assistant can do. What it must never do has no tool, so that nothing can talk it into that.
func tools(kinds []games.Kind) []tool {
	all := []tool{
		taking(tool{
			name: "list_games", title: "List games",
			description: "Lists the boards, decks, themes and hunts that are open to you, the last edited first.",
		}, func(e errand, query api.Query) (any, error) { return e.List(e.caller, query) }),
		taking(tool{
			name: "get_game", title: "Read a game",
			description: "Returns a game's whole definition, its problems, and the names of a hunt's pictures.",
		}, func(e errand, game api.Ref) (any, error) { return e.Get(e.caller, e.about(game.ID)) }),
		taking(tool{
			name: "get_game_status", title: "Watch a game",
			description: "Says how a game is being played: the teams, their scores or clocks and stations, and who is online.",
		}, func(e errand, game api.Ref) (any, error) { return e.Status(e.caller, e.about(game.ID)) }),
		taking(tool{
			name: "update_game", title: "Change a game", spends: meter.Changes,
			description: "Changes a game, which is saved even with problems. The definition has the shape that its create " +
				"tool takes. Use edits for one item of a list. The owner can restore the version before. A hunt that is " +
				"being played follows at once, takes in a station once that has no problem, and loses the " +
				"progress at any station whose id is gone.",
		}, func(e errand, update api.Update) (any, error) {
			e.about(update.ID)
			return e.Update(e.caller, update)
		}),
		taking(tool{
			name: "copy_game", title: "Copy a game", spends: meter.Creations,
			description: "Adds a copy of a game, with its pictures. The copy is open to you.",
		}, func(e errand, asked api.Copy) (any, error) {
			e.about(asked.ID)
			return e.made(e.Copy(e.caller, asked))
		}),
		taking(tool{
			name: "hand_back_game", title: "Hand a game back", free: true,
			description: "Switches a game's AI access off. You can then no longer see it, until the owner switches it on.",
		}, func(e errand, game api.Ref) (any, error) { return e.HandBack(e.caller, e.about(game.ID)) }),
		taking(tool{
			name: "get_allowance", title: "Read the limits",
			description: "Returns each of your limits, how much of it is used, and when it resets.",
		}, func(e errand, _ api.Nothing) (any, error) { return e.Allowance() }),
		taking(tool{
			name: "get_activity", title: "Read recent activity", description: "Lists the last calls that assistants made.",
		}, func(e errand, _ api.Nothing) (any, error) { return e.Activity(e.caller) }),
		taking(tool{
			name: "read_manual", title: "Read the manual",
			description: "Searches Parlor's manual, or returns one of its pages: " + pageNames() + ".",
		}, func(_ errand, asked api.Reading) (any, error) {
			if asked.Search != "" {
				return search(asked.Search), nil
			}
			return readPage(asked.Page)
		}),
	}
	for _, kind := range kinds {
		all = append(all, creator(kind))
	}
	return all
}

func creator(kind games.Kind) tool {
	noun := kind.Brief.Noun
	return taking(tool{
		name: "create_" + noun, title: "Create a " + noun, spends: meter.Creations,
		description: "Adds a " + noun + " to the library, even with problems. What you leave out has its default.\n" +
			kind.Brief.Guide,
		schema: map[string]any{
			"type": "object", "required": []string{"definition"}, "additionalProperties": false,
			"properties": map[string]any{"definition": api.Schema(kind.Content.Kind)},
		},
	}, func(e errand, asked api.Creation) (any, error) {
		return e.made(e.Create(e.caller, api.Kind(kind.Content.Kind), asked.Definition))
	})
}
