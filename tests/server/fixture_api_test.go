package server

import (
	"strings"
	"time"

	"golang.org/x/oauth2"

	"parlor/backend/api"
	"parlor/backend/api/meter"
	"parlor/backend/api/oauth"
	"parlor/backend/store"
)

// apiKeys has no OAuth token, since those expire: the app signs in again.
type apiKeys struct{ Key, App, Deck string }

func (h *household) letAnAssistantIn() {
	terms := goodTerms()
	terms.Until = time.Date(2200, 1, 1, 0, 0, 0, 0, time.UTC).UnixMilli()
	terms.Deny, terms.Redirects = []string{"192.0.2.7"}, []string{appAddress}
	app, key := h.registerApp(), h.newKey(terms)
	a := h.assistantWith(h.signInApp(app).AccessToken)
	deck := a.must("create_deck", defined(`{"name": "By Muse", "answers": ["Tea"]}`)).ID
	a.must("update_game", edit(deck, "add", "/answers/-", "Čaj"))
	h.open(deck, store.Access{API: true, AI: true})
	h.limit(map[meter.Counter]int{meter.Changes: 77}, func(b *api.Bounds) {
		b.Stations, b.Origins = 12, []string{"https://club.test"}
	})
	h.keys.API = []apiKeys{{key.Secret, app.ClientID, deck}}
}

func (s survey) askAPI(keys apiKeys) {
	s.facts["the keys and the limits"] = ask[struct {
		Bounds, Recent any
		Keys           []struct{ ID, Name, Scopes, Until, Allow, Deny, Redirects, Hint any }
		Counters       []struct{ Counter, Limit any }
	}](s.host, "GET /api/assistants", nil)
	s.facts["the calls"] = ask[any](s.host, "GET /api/assistants/calls", nil)
	s.facts["the assistant's deck"] = ask[struct{ Access, Assisted, Definition any }](
		s.holder("a script", keys.Key), "GET /api/v1/games/"+keys.Deck, nil)
	s.facts["the assistant's versions"] = ask[[]struct{ By, Assisted any }](
		s.host, "GET /api/library/"+keys.Deck+"/versions", nil)
	app := s.appConfig(keys.App, "")
	page := s.sentTo(app.AuthCodeURL("", oauth2.S256ChallengeOption(oauth2.GenerateVerifier())))
	s.facts["whether the app is still registered"] = strings.HasPrefix(page, oauth.ConsentPath)
}
