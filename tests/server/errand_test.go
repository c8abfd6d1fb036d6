package server

import (
	"encoding/json"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"parlor/backend/library"
)

func createKey(t *testing.T, data, scope string) string {
	t.Helper()
	printed, err := exec.Command(binary, "key", "create", "--scope", scope, "--data", data).CombinedOutput()
	must(t, err)
	want(t, "whether "+string(printed)+" is only a key", regexp.MustCompile(`^parlor_\w+\n$`).Match(printed), true)
	return strings.TrimSpace(string(printed))
}

func TestAKeyIsMadeWhetherOrNotParlorRuns(t *testing.T) {
	t.Parallel()
	data := filepath.Join(t.TempDir(), "new")
	before := createKey(t, data, "api,ai")
	server := serve(t, loopback, data)
	p := &party{t: t, site: server.URL}
	during := createKey(t, data, "api")
	p.assistantWith(before).must("list_games", nil)
	p.assistantWith(during).use("list_games", nil).wantRefusal(t, http.StatusForbidden, "AI access")
	ask[any](p.holder("a script", during), "GET /api/v1/games", nil)

	printed, err := exec.Command(binary, "key", "create", "--scope", "all", "--data", data).CombinedOutput()
	want(t, "the failure", err != nil && strings.Contains(string(printed), "there are api and ai"), true)
	server.kill()
	createKey(t, data, "ai")
}

func TestTheCommandsTokenOpensNothingElse(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	p := openLobby(t, serve(t, loopback, data).HostURL, boardFile(t, lastClue))
	stored, err := os.ReadFile(filepath.Join(data, "running.json"))
	must(t, err)
	var running struct{ Token string }
	must(t, json.Unmarshal(stored, &running))
	a := p.assistantWith(running.Token)
	a.must("list_games", nil)
	for pattern, route := range routes {
		if route.from > stranger && pattern != "POST /api/keys" {
			a.request(routeTo(pattern, "nothing"), nil).wantRefusal(t, http.StatusForbidden, "")
		}
	}
	a.site = p.goOutdoors("")
	a.use("list_games", nil).wantRefusal(t, http.StatusUnauthorized, "4010")
	a.request("POST /api/keys", object{}).wantRefusal(t, http.StatusUnauthorized, "")
}

func TestAnAssistantOverStdioOutlastsParlorsStartsAndCrashes(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	command := exec.Command(binary, "mcp", "--data", data)
	command.Stderr = t.Output()
	session, err := sdk.NewClient(&sdk.Implementation{Name: "Desk"}, nil).
		Connect(t.Context(), &sdk.CommandTransport{Command: command}, nil)
	must(t, err)
	use := func(tool string, arguments any) (text string, refused bool) {
		result, err := session.CallTool(t.Context(), &sdk.CallToolParams{Name: tool, Arguments: arguments})
		must(t, err)
		return result.Content[0].(*sdk.TextContent).Text, result.IsError
	}
	create := func(name string) {
		text, refused := use("create_theme", object{"definition": object{"name": name}})
		want(t, text, refused, false)
	}
	create("Before")
	server := serve(t, loopback, data)
	p := openLobby(t, server.HostURL, boardFile(t, lastClue))
	create("During")
	want(t, "who made it", ask[[]library.Entry](p.host, "GET /api/library", nil)[0].Opening.MadeBy, "Desk")
	want(t, "the log", p.calls(), []string{"Desk create_theme During", "Desk create_theme Before"})
	server.kill()
	create("After")

	text, refused := use("create_deck", object{"definition": object{"name": strings.Repeat("x", 1<<20)}})
	want(t, "too much", []any{text, refused}, []any{"A call holds at most 1 MB.", true})
	games, err := session.ReadResource(t.Context(), &sdk.ReadResourceParams{URI: "parlor://games"})
	must(t, err)
	want(t, "whether it sees all three", strings.Contains(games.Contents[0].Text, `"total":3`), true)
	must(t, session.Close())
}
