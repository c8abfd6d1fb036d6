package server

import (
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"parlor/backend/room"
	"parlor/backend/web"
)

// standing is how far someone is trusted.
type standing int

const (
	stranger standing = iota
	guest             // a player or a TV
	cohost
	owner
	// playerAlone is above them all, since a player's route is not even the owner's.
	playerAlone
)

// routes says who may use each route, and what they get for an empty request and an id that names nothing.
// It is written out here, and not taken from the server, so that a new route fails until someone has thought about it.
var routes = map[string]struct {
	from   standing
	status int
}{
	"GET /{$}":                                   {stranger, 200},
	"GET /seat":                                  {stranger, 200},
	"GET /tv":                                    {stranger, 200},
	"GET /host":                                  {stranger, 200},
	"GET /assets/{file}":                         {stranger, 404},
	"GET /media/{address}":                       {stranger, 404},
	"GET /api/socket":                            {stranger, 400},
	"POST /api/poll":                             {stranger, 400},
	"GET /api/poll/{line}":                       {stranger, 404},
	"POST /api/poll/{line}":                      {stranger, 404},
	"POST /api/claim":                            {stranger, 400},
	"POST /api/session":                          {stranger, 400},
	"POST /api/door":                             {stranger, 400},
	"POST /api/join":                             {stranger, 400},
	"POST /api/tv":                               {stranger, 400},
	"POST /api/cohost/claim":                     {stranger, 400},
	"POST /api/cohost/wait":                      {stranger, 400},
	"GET /api/me":                                {cohost, 200},
	"GET /api/library":                           {owner, 200},
	"DELETE /api/library/{id}":                   {owner, 200},
	"GET /api/library/{id}/exports":              {owner, 404},
	"GET /api/library/{id}/exports/{format}":     {owner, 404},
	"GET /api/csv/template":                      {stranger, 200},
	"PUT /api/imports/{id}":                      {owner, 400},
	"DELETE /api/imports/{id}/downloads":         {owner, 200},
	"POST /api/desktop/save":                     {owner, 400},
	"POST /api/library":                          {owner, 400},
	"GET /api/library/{id}":                      {owner, 404},
	"PUT /api/library/{id}":                      {owner, 400},
	"PUT /api/library/{id}/name":                 {owner, 400},
	"GET /api/library/{id}/versions":             {owner, 404},
	"POST /api/library/{id}/versions/{revision}": {owner, 404},
	"POST /api/library/{id}/print":               {owner, 404},
	"GET /api/bin":                               {owner, 200},
	"POST /api/bin/{id}":                         {owner, 200},
	"DELETE /api/bin/{id}":                       {owner, 200},
	"POST /api/media":                            {owner, 400},
	"POST /api/media/link":                       {owner, 400},
	"GET /print/{address}":                       {stranger, 404},
	"GET /api/imports":                           {owner, 200},
	"POST /api/imports":                          {owner, 200},
	"POST /api/imports/{id}":                     {owner, 400},
	"DELETE /api/imports/{id}":                   {owner, 200},
	"GET /api/terminals":                         {owner, 200},
	"PUT /api/terminals":                         {owner, 400},
	"GET /api/rooms":                             {owner, 200},
	"POST /api/rooms":                            {owner, 400},
	"POST /api/rooms/{id}/resume":                {owner, 404},
	"DELETE /api/rooms/{id}":                     {owner, 200},
	"POST /api/rooms/{id}/cohosts":               {owner, 200},
	"POST /api/rooms/{id}/cohosts/confirm":       {owner, 400},
	"DELETE /api/rooms/{id}/cohosts":             {owner, 200},
	"DELETE /api/tvs":                            {owner, 200},
	"GET /hunt":                                  {stranger, 200},
	"GET /hunt/desk":                             {stranger, 200},
	"GET /hunt/print":                            {stranger, 200},
	"POST /api/hunt/door":                        {stranger, 400},
	"POST /api/hunt/join":                        {stranger, 400},
	"POST /api/hunt/visit":                       {playerAlone, 400},
	"GET /api/hunt/printables/{address}":         {stranger, 404},
	"GET /api/hunts":                             {owner, 200},
	"POST /api/hunts/{id}/visit":                 {owner, 404},
	"POST /api/hunts/{id}/pictures":              {owner, 404},
	"POST /api/hunts/{id}/blend":                 {owner, 404},
	"POST /api/hunts/{id}/trial":                 {owner, 404},
	"POST /api/hunts/{id}/trial/visit":           {owner, 404},
	"POST /api/hunts/{id}/tv":                    {owner, 404},
	"GET /api/hunts/{id}/invitations":            {owner, 404},
	"POST /api/hunts/{id}/invitations":           {owner, 404},
	"GET /api/tiles":                             {stranger, 200},
	"PUT /api/tiles":                             {owner, 400},
	"GET /api/outdoors":                          {owner, 200},
	"PUT /api/outdoors":                          {owner, 400},
	"GET /api/history":                           {owner, 200},
	"GET /api/history/{id}":                      {cohost, 404},
	"GET /api/history/{id}/results":              {cohost, 404},
	"POST /api/history/{id}/replay":              {cohost, 404},
	"DELETE /api/replay":                         {cohost, 200},
	"DELETE /api/history/{id}":                   {owner, 200},
	"GET /api/network":                           {owner, 200},
	"PUT /api/network":                           {owner, 400},
	"GET /api/settings":                          {owner, 200},
	"PUT /api/settings/port":                     {owner, 400},
	"PUT /api/settings/folder":                   {owner, 400},
	"GET /api/devices":                           {owner, 200},
	"DELETE /api/devices/{id}":                   {owner, 404},
	"GET /api/backup":                            {owner, 200},
	"GET /api/backups":                           {owner, 200},
	"POST /api/restore":                          {owner, 400},
	"POST /api/restore/{name}":                   {owner, 404},
	"DELETE /api/damage":                         {owner, 200},
	"POST /api/desktop/folder":                   {owner, 404},
	"POST /api/desktop/reveal":                   {owner, 404},
	"POST /api/desktop/tv":                       {owner, 200},
	"DELETE /api/desktop/tv":                     {owner, 200},
	"POST /api/desktop/fullscreen":               {owner, 400},
	"POST /api/desktop/files":                    {owner, 200},
	"GET /api/assistants":                        {owner, 200},
	"GET /api/assistants/news":                   {owner, 200},
	"PUT /api/assistants/news":                   {owner, 400},
	"PUT /api/assistants/limits":                 {owner, 400},
	"GET /api/assistants/calls":                  {owner, 200},
	"POST /api/keys":                             {owner, 400},
	"PUT /api/keys/{id}":                         {owner, 400},
	"POST /api/keys/{id}/secret":                 {owner, 404},
	"DELETE /api/keys/{id}":                      {owner, 200},
	"PUT /api/consents/{id}":                     {owner, 400},
	"DELETE /api/connections/{id}":               {owner, 200},
	"GET /api/library/{id}/access":               {owner, 404},
	"PUT /api/library/{id}/access":               {owner, 400},

	// No page's token opens any of these, not even the owner's.
	"GET /api/v1/openapi.json":            {stranger, 200},
	"GET /api/v1/games":                   {stranger, 401},
	"GET /api/v1/games/{id}":              {stranger, 401},
	"GET /api/v1/games/{id}/status":       {stranger, 401},
	"GET /api/v1/games/{id}/teams":        {stranger, 401},
	"GET /api/v1/games/{id}/teams/{team}": {stranger, 401},
	"POST /api/v1/games/{id}/messages":    {stranger, 401},
	"/api/v1/":                            {stranger, 404},
	"/api/mcp":                            {stranger, 401},
	"/api/mcp/{$}":                        {stranger, 401},
	"GET /oauth/authorize":                {stranger, 400},
	"POST /oauth/register":                {stranger, 400},
	"POST /oauth/token":                   {stranger, 400},
	"POST /oauth/revoke":                  {stranger, 401},
	"POST /api/consents":                  {stranger, 400},

	"GET /.well-known/oauth-authorization-server":           {stranger, 200},
	"GET /.well-known/oauth-protected-resource":             {stranger, 200},
	"GET /.well-known/oauth-protected-resource/api/mcp":     {stranger, 200},
	"GET /.well-known/oauth-protected-resource/api/mcp/{$}": {stranger, 200},
}

var wildcard = regexp.MustCompile(`\{\w+\}`)

func routeTo(pattern, id string) string {
	if strings.HasPrefix(pattern, "/") { // It takes any method.
		pattern = "POST " + pattern
	}
	return wildcard.ReplaceAllString(strings.TrimSuffix(pattern, "{$}"), id)
}

// strangers have no token that is valid.
func (p *party) strangers() []*device {
	forger := p.device("a forged token")
	forger.token = strings.Repeat("A", len(p.host.token))
	unconfirmed, _ := p.claimCohost("an unconfirmed co-host")
	return []*device{p.device("nobody"), forger, unconfirmed}
}

// desktop passes on whatever it is asked to do.
type desktop chan string

func (desktop) Screens() int              { return 2 }
func (d desktop) OpenTV(url string) error { d <- url; return nil }
func (d desktop) CloseTV()                { d <- "close" }
func (d desktop) Fullscreen(bool)         { d <- "fullscreen" }
func (d desktop) PickFiles()              { d <- "pick" }

func TestEveryRouteIsListed(t *testing.T) {
	var served []string
	for _, route := range web.Routes {
		served = append(served, route.Pattern)
	}
	want(t, "the routes", slices.Sorted(slices.Values(served)), slices.Sorted(maps.Keys(routes)))
}

func TestEveryRouteRefusesEveryRoleThatMayNotUseIt(t *testing.T) {
	t.Parallel()
	window := make(desktop, len(routes))
	p := newParty(t, boardFile(t, lastClue), window)
	callers := [][]*device{guest: {p.join("Ada"), p.tv}, cohost: {p.cohost()}, owner: {p.host}}
	callers[stranger] = p.strangers()
	for rank, devices := range callers {
		want(t, "what the desktop was asked before the owner's turn", len(window), 0)
		for _, d := range devices {
			p.tryEveryRoute(d, standing(rank))
		}
	}
}

func (p *party) tryEveryRoute(d *device, rank standing) {
	for pattern, route := range routes {
		id, status := "nothing", route.status
		if rank < route.from && (route.from != playerAlone || !slices.Contains(p.phones, d)) {
			id, status = p.room, http.StatusForbidden
			if rank == stranger {
				status = http.StatusUnauthorized
			}
		}
		got := d.request(routeTo(pattern, id), nil)
		unbuilt := status == http.StatusOK && strings.Contains(string(got.body), "built without its pages")
		if got.status != status && !unbuilt {
			p.t.Errorf("%s by %s: got %d %s, want %d", pattern, d.name, got.status, got.body, status)
		}
	}
}

func TestTheTVWindowsLinkMakesATVAndNoMore(t *testing.T) {
	t.Parallel()
	window := make(desktop, 1)
	p := newParty(t, boardFile(t, lastClue), window)
	ask[any](p.host, "POST /api/desktop/tv", nil)
	_, secret, _ := strings.Cut(<-window, "/tv#link=")
	tv := p.device("the TV window")
	tv.token = ask[web.Pass](tv, "POST /api/session", web.Key{Secret: secret}).Token
	p.tryEveryRoute(tv, guest)

	tv.connect("").catchUp()
	ask[any](p.host, "DELETE /api/tvs", nil)
	want(t, "the farewell", tv.reply().Bye, room.ByeUnknown)
	p.tryEveryRoute(tv, stranger)
}
