package api

import (
	"cmp"
	"slices"

	"parlor/backend/api/keys"
	"parlor/backend/api/meter"
	"parlor/backend/api/oauth"
	"parlor/backend/store"
)

const playsShown = 5

// Dashboard is what the owner sees of scripts and assistants.
type Dashboard struct {
	// Recent are the documents that were played last, and Favourites those that were played most.
	Recent     []store.Play    `json:"recent"`
	Favourites []store.Play    `json:"favourites"`
	Counters   []meter.Reading `json:"counters"`
	Bounds     Bounds          `json:"bounds"`
	// Games counts the library.
	Games       int               `json:"games"`
	Keys        []keys.Key        `json:"keys"`
	Connections []oauth.Connected `json:"connections"`
}

// News is what the owner's pages keep asking for.
type News struct {
	// Asking are the apps that wait for an answer.
	Asking []oauth.Asking `json:"asking"`
	// Connected are those that the owner has yet to take note of.
	Connected []oauth.Connected `json:"connected"`
	// AssistedAt is when an assistant last wrote to any document.
	AssistedAt int64 `json:"assistedAt"`
	// Expiring counts the keys that are about to.
	Expiring int `json:"expiring"`
}

const notedSetting = "connectionsNoted"

// Dashboard returns it as of now.
func (s *Service) Dashboard() (board Dashboard, err error) {
	s.Meter.Save() // That is when a credential's last use is noted.
	board = Dashboard{Counters: s.Meter.Read(), Bounds: s.Bounds()}
	plays, err := s.store.Plays()
	board.Recent = append([]store.Play{}, first(plays, playsShown)...)
	slices.SortStableFunc(plays, func(a, b store.Play) int { return b.Times - a.Times })
	board.Favourites = append([]store.Play{}, first(plays, playsShown)...)
	var uncounted, unread, unlisted error
	board.Games, uncounted = s.store.CountDocuments()
	board.Keys, unread = s.Keys.List()
	board.Connections, unlisted = s.OAuth.Connections()
	return board, cmp.Or(err, uncounted, unread, unlisted)
}

// News returns it as of now.
func (s *Service) News() (news News, err error) {
	var noted int64
	connections, unlisted := s.OAuth.Connections()
	all, unread := s.Keys.List()
	news.AssistedAt, err = s.store.LastAssisted()
	err = cmp.Or(err, unlisted, unread, s.store.Setting(notedSetting, &noted))
	news.Asking = s.OAuth.Waiting()
	news.Connected = slices.DeleteFunc(connections, func(c oauth.Connected) bool { return c.ConnectedAt <= noted })
	news.Expiring = len(slices.DeleteFunc(all, func(key keys.Key) bool { return !key.Expiring }))
	return news, err
}

// TakeNote leaves out of the news the apps that were connected up to a time.
func (s *Service) TakeNote(until int64) error { return s.store.SaveSetting(notedSetting, until) }

// NameOf is that of the key, the connection or the waiting app with an id, if there is one.
func (s *Service) NameOf(id string) string {
	apps := s.OAuth.Waiting()
	connections, _ := s.OAuth.Connections() // What cannot be read has no name.
	for _, connection := range connections {
		apps = append(apps, connection.Asking)
	}
	if at := slices.IndexFunc(apps, func(app oauth.Asking) bool { return app.ID == id }); at >= 0 {
		return apps[at].Name
	}
	key, _ := s.Keys.Get(id)
	return key.Name
}
