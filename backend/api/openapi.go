package api

import (
	"net/http"
	"regexp"
	"strconv"
	"strings"
)

// Root is where the games API is.
const Root = "/api/v1"

type object = map[string]any

type endpoint struct {
	id, method, path, summary string
	// takes and gives name schemas.
	takes, gives string
	success      int
	// refusals are those besides the ones that any call may meet.
	refusals []int
}

var endpoints = []endpoint{
	{"listGames", "get", "/games", "List the games whose API access is on", "", "Page", 200, []int{422}},
	{"getGame", "get", "/games/{id}", "Read a game, answers included", "", "Game", 200, []int{404}},
	{"getStatus", "get", "/games/{id}/status", "Watch a game being played", "", "Status", 200, []int{404}},
	{"listTeams", "get", "/games/{id}/teams", "List its teams", "", "Teams", 200, []int{404}},
	{"getTeam", "get", "/games/{id}/teams/{team}", "Watch one team", "", "Team", 200, []int{404}},
	{"sendMessage", "post", "/games/{id}/messages", "Write to the players", "Message", "Sent", 201, []int{404, 409, 422}},
}

var refusals = map[int]string{
	http.StatusUnauthorized:        "The key is missing, unknown, switched off or outside its dates.",
	http.StatusPaymentRequired:     "The day's or the month's allowance is spent. Nothing is paid for: the owner sets it.",
	http.StatusForbidden:           "The key lacks the scope, its IP lists refuse the caller, or the game is closed.",
	http.StatusNotFound:            "There is no such game, or no such team.",
	http.StatusConflict:            "Nobody is playing the game.",
	http.StatusUnprocessableEntity: "The body or the query is not what the endpoint takes.",
	http.StatusTooManyRequests:     "Too many calls in a minute.",
}

var placeholder = regexp.MustCompile(`\{(\w+)\}`)

// OpenAPI describes the games API at an origin.
func OpenAPI(origin string) map[string]any {
	paths, types := object{}, object{"Error": Schema("Error")}
	for _, e := range endpoints {
		paths[e.path] = object{e.method: e.operation()}
		for name := range strings.FieldsSeq(e.takes + " " + e.gives) {
			types[name] = Schema(name)
		}
	}
	for _, kind := range Kinds {
		types[string(kind)] = Schema(string(kind))
	}
	return object{
		"openapi": "3.1.0",
		"info": object{
			"title": "Parlor's games API", "version": "1",
			"description": "Read games and watch them being played. A game's definition fits the schema named by its kind.",
		},
		"servers": []object{{"url": origin + Root}}, "paths": paths, "security": []object{{"key": []string{}}},
		"components": object{"schemas": types, "securitySchemes": object{"key": object{
			"type": "http", "scheme": "bearer", "description": "An API key with the Games API scope. ApiKey is a scheme too.",
		}}},
	}
}

func (e endpoint) operation() object {
	responses := object{strconv.Itoa(e.success): response(http.StatusText(e.success), e.gives, rateHeaders(false))}
	for _, status := range append([]int{401, 402, 403, 429}, e.refusals...) {
		spent := status == http.StatusPaymentRequired || status == http.StatusTooManyRequests
		responses[strconv.Itoa(status)] = response(refusals[status], "Error", rateHeaders(spent))
	}
	parameters := []object{}
	for _, name := range placeholder.FindAllStringSubmatch(e.path, -1) {
		parameters = append(parameters, object{"name": name[1], "in": "path", "required": true, "schema": typed("string")})
	}
	if e.gives == "Page" {
		for _, p := range [][2]string{{"kind", "string"}, {"search", "string"}, {"offset", "integer"}} {
			parameters = append(parameters, object{"name": p[0], "in": "query", "schema": typed(p[1])})
		}
	}
	operation := object{"operationId": e.id, "summary": e.summary, "parameters": parameters, "responses": responses}
	if e.takes != "" {
		operation["requestBody"] = object{"required": true, "content": content(e.takes)}
	}
	return operation
}

func typed(name string) object { return object{"type": name} }

func content(schema string) object {
	return object{"application/json": object{"schema": object{"$ref": "#/components/schemas/" + schema}}}
}

func response(description, schema string, headers object) object {
	return object{"description": description, "content": content(schema), "headers": headers}
}

func rateHeaders(spent bool) object {
	header := func(description string) object {
		return object{"description": description, "schema": typed("integer"), "required": spent}
	}
	headers := object{
		"X-RateLimit-Limit":     header("The limit of the counter that has the least left."),
		"X-RateLimit-Remaining": header("What it has left."),
		"X-RateLimit-Reset":     header("When it resets, in Unix seconds."),
	}
	if spent {
		headers["Retry-After"] = header("The seconds until then.")
	}
	return headers
}
