// Package web is the way in for pages: HTTP and WebSockets. It translates, and holds no rule.
package web

import (
	"io/fs"
	"net/http"
	"sync"

	"parlor/backend/access"
	"parlor/backend/api"
	"parlor/backend/api/oauth"
	"parlor/backend/lan"
	"parlor/backend/library"
	"parlor/backend/mcp"
	"parlor/backend/room"
	"parlor/backend/store"
)

// Site is the server's handler, and what it stands on.
type Site struct {
	Keeper  *access.Keeper
	Network *lan.Network
	Library *library.Library
	Hub     *room.Hub
	Pages   fs.FS
	// Desktop is nil when there is no window.
	Desktop Desktop

	Store        *store.Store
	Installation Installation

	// API and MCP are for scripts and assistants. The pages work without them.
	API *api.Service
	MCP *mcp.Endpoint
	// LocalToken stands for [access.Local], and Command is what runs MCP over stdio.
	LocalToken string
	Command    []string

	roomGuesses, tvGuesses, gameGuesses access.Throttle
	printings                           sync.Map // of *printing, by their documents' ids
	polls                               sync.Map // of *poll, by their secret names
	door                                turnstile
}

// Route is a pattern of [http.ServeMux], and who may use it.
type Route struct {
	Pattern string
	// Public routes need no token. Any other is open only to the Ranks that it lists.
	Public bool
	Ranks  []access.Rank

	serve func(*Site, *call) (any, error)
}

func public(pattern string, serve func(*Site, *call) (any, error)) Route {
	return Route{Pattern: pattern, Public: true, serve: serve}
}

func owner(pattern string, serve func(*Site, *call) (any, error), others ...access.Rank) Route {
	return Route{Pattern: pattern, Ranks: append(others, access.Owner), serve: serve}
}

// Routes is every route that there is. Someone who is invited may use theirs only with their own document as the {id}.
var Routes = []Route{
	public("GET /{$}", page("index.html", "")),
	public("GET /tv", page("tv.html", youTubePolicy)),
	public("GET /host", withMap(page("host.html", youTubePolicy+" 'self'"))),
	public("GET /seat", framed("index.html")),
	public("GET "+room.OutingPath, withMap(page("hunt.html", ""))),
	public("GET "+room.OutingPath+"/desk", withMap(framed("hunt.html"))),
	public("GET "+printablesPath, page("hunt.html", "")),
	public("GET /assets/{file}", (*Site).asset),
	public("GET "+library.MediaPath+"{address}", (*Site).media),
	public("GET /api/socket", (*Site).socket),           // Its first message carries the token.
	public("POST /api/poll", taking((*Site).startPoll)), // So does this one's.
	public("GET /api/poll/{line}", (*Site).pollDown),
	public("POST /api/poll/{line}", (*Site).pollUp),

	public("POST /api/session", taking((*Site).redeemLink)),
	public("POST /api/door", (*Site).knock),
	public("POST /api/join", (*Site).join),
	public("POST /api/claim", (*Site).claimSeat),
	public("POST /api/tv", (*Site).pairTV),
	public("POST /api/cohost/claim", taking((*Site).claimCohost)),
	public("POST /api/cohost/wait", taking((*Site).awaitCohost)),
	owner("GET /api/me", (*Site).me, access.Cohost, access.Editor, access.Watcher),

	owner("GET /api/library", (*Site).listLibrary),
	owner("DELETE /api/library/{id}", (*Site).deleteDocument),
	owner("GET /api/library/{id}/exports", (*Site).listExports, access.Editor),
	owner("GET /api/library/{id}/exports/{format}", (*Site).export, access.Editor),
	public("GET /api/csv/template", (*Site).template),
	owner("POST /api/library", heavy(taking((*Site).createDocument))),
	owner("GET /api/library/{id}", (*Site).openDocument, access.Editor),
	owner("PUT /api/library/{id}", (*Site).saveDocument, access.Editor),
	owner("PUT /api/library/{id}/name", taking((*Site).renameDocument)),
	owner("GET /api/library/{id}/versions", (*Site).listVersions, access.Editor),
	owner("POST /api/library/{id}/versions/{revision}", (*Site).restoreVersion, access.Editor),
	owner("POST /api/library/{id}/print", (*Site).print, access.Editor, access.Watcher),
	owner("GET /api/bin", (*Site).listBin),
	owner("POST /api/bin/{id}", (*Site).undeleteDocument),
	owner("DELETE /api/bin/{id}", (*Site).eraseDocument),
	owner("POST /api/media", heavy((*Site).uploadMedia)),
	owner("POST /api/media/link", heavy(taking((*Site).linkMedia))),
	public("GET "+library.PrintPath+"{address}", (*Site).printout),

	owner("GET /api/imports", (*Site).listOffers),
	owner("POST /api/imports", (*Site).upload),
	owner("POST /api/imports/{id}", taking((*Site).acceptOffer)),
	owner("PUT /api/imports/{id}", taking((*Site).choose)),
	owner("DELETE /api/imports/{id}/downloads", (*Site).stopDownloads),
	owner("DELETE /api/imports/{id}", (*Site).declineOffer),

	owner("GET /api/rooms", (*Site).listRooms),
	owner("POST /api/rooms", taking((*Site).play)),
	owner("POST /api/rooms/{id}/resume", (*Site).resume),
	owner("DELETE /api/rooms/{id}", (*Site).closeRoom),
	owner("POST /api/rooms/{id}/cohosts", (*Site).inviteCohost),
	owner("POST /api/rooms/{id}/cohosts/confirm", taking((*Site).confirmCohost)),
	owner("DELETE /api/rooms/{id}/cohosts", (*Site).revokeCohosts),
	owner("DELETE /api/tvs", (*Site).revokeTVs),

	public("POST /api/hunt/door", (*Site).approach),
	public("POST /api/hunt/join", (*Site).signIn),
	{Pattern: "POST /api/hunt/visit", Ranks: []access.Rank{access.Player}, serve: (*Site).visit},
	public("GET /api/hunt/printables/{address}", (*Site).printables),
	owner("GET /api/hunts", (*Site).listOutings),
	owner("POST /api/hunts/{id}/visit", inOuting((*Site).steer), access.Editor, access.Watcher),
	owner("POST /api/hunts/{id}/pictures", heavy(inOuting((*Site).uploadPicture)), access.Editor),
	owner("POST /api/hunts/{id}/blend", inOuting((*Site).blend), access.Editor),
	owner("POST /api/hunts/{id}/trial", (*Site).tryOuting, access.Editor),
	owner("POST /api/hunts/{id}/trial/visit", (*Site).steerTrial, access.Editor),
	owner("POST /api/hunts/{id}/tv", inOuting((*Site).showOuting)),
	owner("GET /api/hunts/{id}/invitations", inOuting((*Site).listInvitations)),
	owner("POST /api/hunts/{id}/invitations", inOuting((*Site).invite)),
	public("GET /api/tiles", (*Site).tiles),
	owner("PUT /api/tiles", taking((*Site).chooseTiles)),
	owner("GET /api/outdoors", (*Site).outdoors),
	owner("PUT /api/outdoors", taking((*Site).goOutdoors)),

	owner("GET /api/history", (*Site).listGames),
	owner("GET /api/history/{id}", (*Site).recap, access.Cohost),
	owner("GET /api/history/{id}/results", (*Site).results, access.Cohost),
	owner("POST /api/history/{id}/replay", (*Site).replay, access.Cohost),
	owner("DELETE /api/replay", (*Site).endReplay, access.Cohost),
	owner("DELETE /api/history/{id}", (*Site).eraseGame),

	owner("GET /api/network", (*Site).network),
	owner("PUT /api/network", taking((*Site).chooseNetwork)),
	owner("GET /api/settings", (*Site).settings),
	owner("PUT /api/settings/port", taking((*Site).setPort)),
	owner("PUT /api/settings/folder", taking((*Site).moveData)),
	owner("GET /api/terminals", (*Site).terminals),
	owner("PUT /api/terminals", taking((*Site).chooseTerminals)),
	owner("GET /api/devices", (*Site).listDevices),
	owner("DELETE /api/devices/{id}", (*Site).unpair),

	owner("GET /api/backup", (*Site).downloadBackup),
	owner("GET /api/backups", (*Site).listBackups),
	owner("POST /api/restore", (*Site).restoreUpload),
	owner("POST /api/restore/{name}", (*Site).restoreAutomatic),
	owner("DELETE /api/damage", (*Site).dismissDamage),

	owner("GET /api/assistants", (*Site).overview),
	owner("GET /api/assistants/news", (*Site).news),
	owner("PUT /api/assistants/news", taking((*Site).takeNote)),
	owner("PUT /api/assistants/limits", taking((*Site).setLimits)),
	owner("GET /api/assistants/calls", (*Site).listCalls),
	owner("POST /api/keys", recorded("made the key", taking((*Site).createKey)), access.Local),
	owner("PUT /api/keys/{id}", recorded("changed the key", taking((*Site).changeKey))),
	owner("POST /api/keys/{id}/secret", recorded("regenerated the key", (*Site).regenerateKey)),
	owner("DELETE /api/keys/{id}", recorded("deleted the key", (*Site).deleteKey)),
	owner("PUT /api/consents/{id}", taking((*Site).consent)),
	owner("DELETE /api/connections/{id}", recorded("disconnected", (*Site).disconnect)),
	owner("GET /api/library/{id}/access", (*Site).opening),
	owner("PUT /api/library/{id}/access", taking((*Site).setAccess)),

	// These ask for credentials of their own.
	public("GET /api/v1/openapi.json", (*Site).openAPI),
	public("GET /api/v1/games", script(listOpenGames)),
	public("GET /api/v1/games/{id}", script(getGame)),
	public("GET /api/v1/games/{id}/status", script(getStatus)),
	public("GET /api/v1/games/{id}/teams", script(listTeams)),
	public("GET /api/v1/games/{id}/teams/{team}", script(getTeam)),
	public("POST /api/v1/games/{id}/messages", script(sendMessage)),
	public("/api/v1/", noEndpoint),
	public("/api/mcp", (*Site).serveMCP),
	public("/api/mcp/{$}", (*Site).serveMCP),
	public("GET "+oauth.ServerPath, (*Site).oauthMetadata),
	public("GET "+oauth.ResourcePath, (*Site).oauthResource),
	public("GET "+oauth.ResourcePath+"/api/mcp", (*Site).oauthResource),
	public("GET "+oauth.ResourcePath+"/api/mcp/{$}", (*Site).oauthResource),
	public("GET "+oauth.AuthorizePath, (*Site).authorizeApp),
	public("POST "+oauth.RegisterPath, inOAuth(http.StatusCreated, (*Site).register)),
	public("POST "+oauth.TokenPath, inOAuth(http.StatusOK, (*Site).token)),
	public("POST "+oauth.RevokePath, inOAuth(http.StatusOK, (*Site).revokeToken)),
	public("POST /api/consents", (*Site).awaitConsent),

	owner("POST /api/desktop/tv", onDesktop((*Site).openTV)),
	owner("DELETE /api/desktop/tv", onDesktop((*Site).closeTV)),
	owner("POST /api/desktop/fullscreen", onDesktop((*Site).fullscreen)),
	owner("POST /api/desktop/files", onDesktop((*Site).pickFiles)),
	owner("POST /api/desktop/save", taking((*Site).saveFile)),
	owner("POST /api/desktop/folder", (*Site).pickFolder),
	owner("POST /api/desktop/reveal", (*Site).reveal),
}

// Handler returns the site.
func (s *Site) Handler() http.Handler {
	mux := http.NewServeMux()
	for _, route := range Routes {
		mux.Handle(route.Pattern, s.handle(route))
	}
	return s.guard(mux)
}
