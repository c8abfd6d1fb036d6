// Package heist offers the deduction game to the server.
package heist

import (
	"encoding/json"
	"slices"
	"strings"

	"parlor/backend/engine"
	"parlor/backend/games"
	"parlor/backend/games/heist/content"
	"parlor/backend/games/heist/protocol"
	"parlor/backend/games/heist/rules"
	"parlor/backend/games/heist/terminal"
	"parlor/backend/library"
	"parlor/backend/room"
	"parlor/backend/ssh"
	"parlor/backend/store"
	"parlor/themes"
)

const (
	kind = "heist"
	// maxWatchers lets a whole quiz stay.
	maxWatchers = 494
)

// Kind is Heist.
var Kind = games.Kind{
	Content: library.Format{
		Kind: kind, Read: read, Claims: claim, Bundled: themes.Files, Exports: exports, Export: export, Pack: pack,
		Outline: outline, Lines: lines, Edition: 1,
		Blank: blank, Rename: rename, Inspect: inspect, Changes: changes, Propose: propose,
	},

	Play: room.Kind{
		Rules: rules.Rules, MaxPlayers: rules.MaxPlayers, MaxWatchers: maxWatchers, Presence: true, Ranked: true,
	},

	Brief: brief,

	Terminal: &ssh.Game{
		Content: boxed(rules.Box{Theme: *overSSH, Unhosted: true}), Quorum: rules.MinPlayers, Start: "start", Serve: serve,
	},
}

// overSSH is the theme of the rooms that terminals open.
var overSSH = bundled("gpu.theme.json")

const usage = `Heist is all that there is here. After the ssh command, give
  nothing      for the menu
  join CODE    to join a room, or with a ticket, to get your seat back
  quickplay    to play with the next two who come
  json         if you are a program`

func serve(session *ssh.Session) error {
	switch args := session.Args; {
	case slices.Equal(args, []string{"json"}):
		return protocol.Serve(session)
	case len(args) == 0:
		return terminal.Serve(session, overSSH, terminal.Errand{})
	case slices.Equal(args, []string{"quickplay"}):
		return terminal.Serve(session, overSSH, terminal.Errand{Way: terminal.Quickplay})
	case args[0] == "join" && len(args) <= 2:
		return terminal.Serve(session, overSSH, terminal.Errand{Way: terminal.Join, Code: strings.Join(args[1:], "")})
	}
	return engine.Refuse(usage)
}

func decode(body []byte) (*content.Theme, error) {
	theme := new(content.Theme)
	return theme, json.Unmarshal(body, theme)
}

// bundled returns a theme as it comes with Parlor, whatever the host has done to the library's copy.
func bundled(file string) *content.Theme {
	data, _ := themes.Files.ReadFile(file) // The tests read every one.
	theme, _ := decode(data)
	return theme
}

func pack(chosen store.Document, _ []store.Document) (store.Document, error) {
	theme, err := decode(chosen.Body)
	if err != nil {
		return store.Document{}, err
	}
	return boxed(rules.Box{Theme: *theme}), nil
}

func boxed(box rules.Box) store.Document {
	body, _ := json.Marshal(box) // It is plain data.
	return store.Document{Kind: kind, Name: box.Theme.Name, Body: body}
}
