package server

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"parlor/backend/api"
	"parlor/backend/api/meter"
)

var olderRevisions = []string{"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"}

func TestEveryRevisionIsSpoken(t *testing.T) {
	t.Parallel()
	a := newParty(t, boardFile(t, lastClue), nil).assistant()
	discovered := resultOf[struct{ SupportedVersions []string }](a, a.post("server/discover", nil))
	want(t, "the revisions", discovered.SupportedVersions, append([]string{"2026-07-28"}, olderRevisions...))
	for _, revision := range olderRevisions {
		hello := object{
			"protocolVersion": revision, "capabilities": object{},
			"clientInfo": object{"name": "x", "version": "1"},
		}
		got := a.send(object{"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello})
		want(t, "the revision", resultOf[struct{ ProtocolVersion string }](a, got).ProtocolVersion, revision)
		want(t, "the session and the type", got.header.Get("Mcp-Session-Id")+got.header.Get("Content-Type"),
			"application/json")

		spoken := header("MCP-Protocol-Version", revision)
		got = a.send(object{"jsonrpc": "2.0", "method": "notifications/initialized"}, spoken)
		want(t, "the answer to a notification", fmt.Sprint(got.status, string(got.body)), "202")
		got = a.send(object{"jsonrpc": "2.0", "id": 2, "method": "tools/call", "params": object{"name": "list_games"}},
			spoken)
		want(t, "whether a call fails", resultOf[toolResult](a, got).IsError, false)
	}
	a.postIn("2099-01-01", "tools/list", nil).wantRefusal(t, http.StatusBadRequest, "2024-11-05")
	a.postIn("2020-01-01", "tools/list", nil).wantRefusal(t, http.StatusBadRequest, "2024-11-05")
}

func TestTheEndpointRefusesWhatItDoesNotTake(t *testing.T) {
	t.Parallel()
	a := newParty(t, boardFile(t, lastClue), nil).assistant()
	call := object{"name": "list_games"}
	for name, value := range map[string]string{
		"Mcp-Method": "tools/list", "Mcp-Name": "get_game", "MCP-Protocol-Version": "2025-11-25",
	} {
		a.post("tools/call", call, header(name, value)).wantRefusal(t, http.StatusBadRequest, `"error"`)
	}
	a.request("GET /api/mcp/", nil).wantRefusal(t, http.StatusMethodNotAllowed, "")
	a.send([]byte("{")).wantRefusal(t, http.StatusBadRequest, "-32700")
	a.send(object{"jsonrpc": "2.0", "id": 1, "method": "dance"}).wantRefusal(t, http.StatusBadRequest, "-32601")
	a.use("create_deck", object{"definition": object{"name": strings.Repeat("x", 1<<20)}}).
		wantRefusal(t, http.StatusRequestEntityTooLarge, "1048576")
	a.post("tools/call", call, header("Authorization", "ApiKey "+a.token)).wantRefusal(t, http.StatusOK, "allowance")
	a.post("tools/call", call, header("Authorization", "Basic "+a.token)).wantRefusal(t, http.StatusUnauthorized, "4010")
	listen := object{"notifications": object{"toolsListChanged": true}}
	a.post("subscriptions/listen", listen).wantRefusal(t, http.StatusOK, "") // It ends, with nothing to listen for.
}

func TestABrowserMustComeFromParlorOrAListedSite(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	a, site := p.assistant(), header("Origin", "https://club.test")
	a.post("tools/list", nil, header("Origin", p.site)).wantRefusal(t, http.StatusOK, "tools")
	a.post("tools/list", nil, site).wantRefusal(t, http.StatusForbidden, "other sites")
	a.post("tools/list", nil, func(r *http.Request) { r.Host = "club.test" }).wantRefusal(t, http.StatusForbidden, "name")

	p.limit(nil, func(b *api.Bounds) { b.Origins = []string{" HTTPS://Club.test/ "} })
	want(t, "who may read", a.post("tools/list", nil, site).header.Get("Access-Control-Allow-Origin"), "https://club.test")
	a.request("OPTIONS /api/v1/games", nil, site).wantRefusal(t, http.StatusNoContent, "")
	p.host.request("GET /api/library", nil, site).wantRefusal(t, http.StatusForbidden, "other sites")
}

func TestAnAssistantComesThroughATunnel(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	a, terms := p.assistant(), goodTerms()
	a.site = p.goOutdoors("127.0.0.1")
	terms.Allow = []string{"203.0.113.0/24"}
	a.token = p.newKey(terms).Secret
	tunnelled := func(r *http.Request) { r.Host = "party.tunnel.test" }
	a.post("tools/list", nil, tunnelled, header("X-Forwarded-For", "203.0.113.9")).wantRefusal(t, http.StatusOK, "tools")
	a.post("tools/list", nil, tunnelled, header("X-Forwarded-For", "198.51.100.9")).wantRefusal(t, 403, "198.51.100.9")
}

func TestThereIsNoToolForWhatAnAssistantMustNeverDo(t *testing.T) {
	t.Parallel()
	a := newParty(t, boardFile(t, lastClue), nil).assistant()
	var names []string
	for _, tool := range resultOf[struct{ Tools []struct{ Name string } }](a, a.post("tools/list", nil)).Tools {
		names = append(names, tool.Name)
	}
	want(t, "the tools", strings.Join(names, " "), "copy_game create_board create_deck create_hunt create_theme "+
		"get_activity get_allowance get_game get_game_status hand_back_game list_games read_manual update_game")
	a.use("delete_game", nil).wantRefusal(t, http.StatusBadRequest, "unknown tool")
	a.request("GET /api/v1/games", nil).wantRefusal(t, http.StatusForbidden, "Games API")
}

func TestTheFiveResources(t *testing.T) {
	t.Parallel()
	a := newParty(t, boardFile(t, lastClue), nil).assistant()
	a.must("create_deck", defined(`{"name": "Office"}`))
	holds := map[string]string{
		"parlor://manual": "# ", "parlor://rules": "red_filter", "parlor://allowance": "AI creations a day",
		"parlor://games": "Office", "parlor://activity": "create_deck",
	}
	listed := resultOf[struct{ Resources []struct{ URI string } }](a, a.post("resources/list", nil)).Resources
	want(t, "how many there are", len(listed), len(holds))
	for _, resource := range listed {
		a.post("resources/read", object{"uri": resource.URI}).wantRefusal(t, http.StatusOK, holds[resource.URI])
	}
	want(t, "a page", strings.HasPrefix(a.must("read_manual", object{"page": "hunt-files"}).Text, "# Hunt files"), true)
	a.use("read_manual", object{"search": "Freeze RIVAL"}).wantRefusal(t, http.StatusOK, "cannot buzz")
	a.wantRefused("read_manual", object{"page": "../go"}, "hunt-files")
}

func TestAnAssistantRunsOutOfEachAllowance(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	a := p.assistant()
	p.limit(map[meter.Counter]int{meter.Creations: 2, meter.Changes: 1})
	a.wantRefused("create_deck", defined(`{"nome": "A refusal spends nothing"}`), "nome")
	made := a.must("create_deck", defined(`{}`))
	want(t, "what is left", made.Allowance, api.Left{Calls: new(4999), Changes: new(1), Creations: 1})
	a.must("copy_game", api.Ref{ID: made.ID})
	a.use("create_hunt", defined(`{}`)).wantRefusal(t, http.StatusPaymentRequired, `"code":4020`)
	a.must("update_game", edit(made.ID, "add", "/name", "One"))
	a.use("update_game", edit(made.ID, "add", "/name", "Two")).wantRefusal(t, http.StatusPaymentRequired, "changes a day")
	want(t, "the name", a.must("get_game", api.Ref{ID: made.ID}).Name, "One")
	a.must("hand_back_game", api.Ref{ID: made.ID})

	p.limit(map[meter.Counter]int{meter.AIMinute: 1})
	a.use("list_games", nil) // On a stalled machine, this one starts a new minute.
	got := a.use("list_games", nil)
	got.wantRefusal(t, http.StatusTooManyRequests, `"code":4290`)
	want(t, "the headers", []any{got.header.Get("Retry-After") != "", got.header.Get("X-RateLimit-Remaining")},
		[]any{true, "0"})
	a.post("resources/read", object{"uri": "parlor://games"}).wantRefusal(t, http.StatusTooManyRequests, "4290")
	p.script().call("GET /games", nil).wantRefusal(t, http.StatusOK, "")
}
