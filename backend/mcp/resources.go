package mcp

import (
	"cmp"
	"encoding/json"
	"io/fs"
	"slices"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"parlor/backend/api"
	"parlor/backend/fault"
	"parlor/backend/games"
	"parlor/docs"
)

type resource struct {
	sdk.Resource
	read func(errand) (any, error)
}

// markdown is an answer that is sent as it is. Any other is JSON.
type markdown string

func resources(kinds []games.Kind) []resource {
	of := func(name, description string, read func(errand) (any, error)) resource {
		described := sdk.Resource{URI: "parlor://" + name, Name: name, Description: description, MIMEType: "application/json"}
		return resource{described, read}
	}
	manual := of("manual", "The manual's page about assistants. The tool read_manual has the others.",
		func(errand) (any, error) {
			page, err := readPage("")
			return markdown(page.Text), err
		})
	manual.MIMEType = "text/markdown"
	return []resource{
		manual,
		of("rules", "The fixed rules of each kind of definition, and its JSON Schema.",
			func(errand) (any, error) { return rulesOf(kinds), nil }),
		of("allowance", "Your limits, and what is used of them.", func(e errand) (any, error) { return e.Allowance() }),
		of("games", "The games that are open to you.", func(e errand) (any, error) { return e.List(e.caller, api.Query{}) }),
		of("activity", "The last calls that assistants made.", func(e errand) (any, error) { return e.Activity(e.caller) }),
	}
}

type rules struct {
	Guide  string          `json:"guide"`
	Schema json.RawMessage `json:"schema"`
}

func rulesOf(kinds []games.Kind) map[string]rules {
	byKind := map[string]rules{}
	for _, kind := range kinds {
		byKind[kind.Content.Kind] = rules{kind.Brief.Guide, api.Schema(kind.Content.Kind)}
	}
	return byKind
}

type page struct {
	Page string `json:"page"`
	Text string `json:"text"`
}

func pageNames() string {
	files, _ := fs.Glob(docs.Pages, "*.md") // The pattern is well formed.
	return strings.ReplaceAll(strings.Join(files, ", "), ".md", "")
}

func readPage(name string) (page, error) {
	name = strings.TrimSuffix(cmp.Or(name, "assistants"), ".md")
	text, err := docs.Pages.ReadFile(name + ".md")
	if err != nil {
		return page{}, fault.New(fault.NotFound, "The manual's pages are %s.", pageNames())
	}
	return page{name, string(text)}, nil
}

// search takes a row of a table for a paragraph.
func search(query string) map[string][]page {
	const most = 20
	found, words := []page{}, strings.Fields(strings.ToLower(query))
	for name := range strings.SplitSeq(pageNames(), ", ") {
		whole, _ := readPage(name) // It has just been listed.
		for text := range strings.SplitSeq(strings.ReplaceAll(whole.Text, "|\n|", "|\n\n|"), "\n\n") {
			lacks := func(word string) bool { return !strings.Contains(strings.ToLower(text), word) }
			if len(found) < most && !slices.ContainsFunc(words, lacks) {
				found = append(found, page{name, text})
			}
		}
	}
	return map[string][]page{"found": found}
}
