package server

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/getkin/kin-openapi/routers/legacy"

	"parlor/backend/api"
	"parlor/backend/api/keys"
	"parlor/backend/api/meter"
	"parlor/backend/library"
	"parlor/backend/store"
	"parlor/backend/web"
)

// script calls the games API, and holds every answer to the OpenAPI document that the server gives.
type script struct {
	*device
	key      keys.Minted
	document *openapi3.T
	router   routers.Router
}

func (p *party) newKey(terms keys.Terms) keys.Minted {
	p.t.Helper()
	return ask[keys.Minted](p.host, "POST /api/keys", terms)
}

func (p *party) script() *script {
	s := &script{device: p.device("a script"), key: p.newKey(keys.Terms{Name: "Bell", Scopes: []keys.Scope{keys.API}})}
	var err error
	s.document, err = openapi3.NewLoader().LoadFromData(s.request("GET /api/v1/openapi.json", nil).body)
	must(p.t, err)
	s.router, err = legacy.NewRouter(s.document) // It validates the document.
	must(p.t, err)
	s.token = s.key.Secret
	return s
}

func (s *script) call(route string, body any) response {
	s.t.Helper()
	var sent *http.Request
	got := s.request(strings.Replace(route, " ", " "+api.Root, 1), body, func(r *http.Request) {
		r.Header.Set("Authorization", strings.Replace(r.Header.Get("Authorization"), "Bearer", "ApiKey", 1))
		sent = r
	})
	operation, _, err := s.router.FindRoute(sent)
	must(s.t, err)
	must(s.t, openapi3filter.ValidateResponse(s.t.Context(), &openapi3filter.ResponseValidationInput{
		RequestValidationInput: &openapi3filter.RequestValidationInput{Request: sent, Route: operation},
		Status:                 got.status, Header: got.header, Body: io.NopCloser(bytes.NewReader(got.body)),
		Options: &openapi3filter.Options{IncludeResponseStatus: true},
	}))
	return got
}

func read[T any](s *script, path string) (answer T) {
	s.t.Helper()
	got := s.call("GET "+path, nil)
	got.wantRefusal(s.t, http.StatusOK, "")
	must(s.t, json.Unmarshal(got.body, &answer))
	return answer
}

// open switches a document's access, and returns its path in the games API.
func (p *party) open(id string, to store.Access) string {
	ask[any](p.host, "PUT /api/library/"+id+"/access", to)
	return "/games/" + id
}

// newest is the id of the last edited document of a kind.
func (p *party) newest(kind string) string {
	for _, entry := range ask[[]library.Entry](p.host, "GET /api/library", nil) {
		if entry.Kind == kind {
			return entry.ID
		}
	}
	p.t.Fatalf("the library has no %s", kind)
	return ""
}

func (p *party) overview() web.Overview { return ask[web.Overview](p.host, "GET /api/assistants", nil) }

func (p *party) limit(counters map[meter.Counter]int, changes ...func(*api.Bounds)) {
	limits := api.Limits{Bounds: p.overview().Bounds, Counters: counters}
	for _, change := range changes {
		change(&limits.Bounds)
	}
	ask[any](p.host, "PUT /api/assistants/limits", limits)
}

func (p *party) used(counter meter.Counter) int {
	for _, reading := range p.overview().Counters {
		if reading.Counter == counter {
			return reading.Used
		}
	}
	return -1
}

func (p *party) calls() (lines []string) {
	for _, call := range ask[[]store.Call](p.host, "GET /api/assistants/calls", nil) {
		lines = append(lines, strings.Join(strings.Fields(call.Caller+" "+call.What+" "+call.Name+" "+call.Refusal), " "))
	}
	return lines
}

func TestTheOpenAPIDocumentHasEveryRouteAndNoOther(t *testing.T) {
	t.Parallel()
	described := map[string]bool{"GET /api/v1/openapi.json": true}
	for path, item := range newParty(t, boardFile(t, lastClue), nil).script().document.Paths.Map() {
		for method := range item.Operations() {
			described[method+" "+api.Root+path] = true
		}
	}
	served := map[string]bool{}
	for _, route := range web.Routes {
		if strings.Contains(route.Pattern, " "+api.Root) {
			served[route.Pattern] = true
		}
	}
	want(t, "the routes", described, served)
}
