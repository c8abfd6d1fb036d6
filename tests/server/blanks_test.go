package server

import (
	"slices"
	"strings"
	"testing"

	blanks "parlor/backend/games/blanks/rules"
	"parlor/backend/web"
)

// playDeck moves the room to a deck of the library.
func (p *party) playDeck(id string) {
	ask[any](p.host, "POST /api/rooms", web.PlayRequest{ID: id, Room: p.room})
	p.catchUp()
}

func (d *device) cards() blanks.PlayerView { return gameOf[blanks.PlayerView](d) }

func TestAnExtensionIsPlayedWithItsVariant(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	offered := func() (names []string) {
		for _, extension := range gameOf[blanks.HostView](p.host).Setup.Extensions {
			names = append(names, extension.Name)
		}
		return slices.Sorted(slices.Values(names))
	}
	p.playDeck("bundled-travel.deck.json")
	want(t, "the variant", p.tv.room().Title, "House Deck")
	want(t, "what is switched on", gameOf[blanks.TVView](p.tv).Extensions, []string{"Are We There Yet?"})
	want(t, "what is offered", offered(), []string{"Are We There Yet?", "Weird Inventions"})

	p.playDeck("bundled-top-secret.deck.json")
	want(t, "the theme", p.tv.room().Look, "conspiracy")
	want(t, "what is offered", offered(), []string{"Weird Inventions"})

	ask[any](p.host, "DELETE /api/library/bundled-base.deck.json", nil)
	refusal := p.host.request("POST /api/rooms", web.PlayRequest{ID: "bundled-travel.deck.json"})
	want(t, "why it cannot be played", strings.Contains(string(refusal.body), "no variant that it goes with"), true)
}

func TestNoMessageHoldsAnothersHandOrAnEntryThatIsFaceDown(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	boss, bo, cy := p.join("Ada"), p.join("Bo"), p.join("Cy")
	p.playDeck("bundled-base.deck.json")
	p.do(p.host, "start", nil)
	hands := map[*device][]blanks.HandCard{boss: boss.cards().Hand, bo: bo.cards().Hand, cy: cy.cards().Hand}
	takes := bo.cards().TV.Question.Takes
	for _, phone := range []*device{bo, cy} {
		var submit blanks.Submit
		for _, held := range hands[phone][:takes] {
			submit.Plays = append(submit.Plays, blanks.Play{Card: held.Card})
		}
		p.do(phone, "submit", submit)
	}
	p.do(boss, "reveal", nil)
	p.host.request("GET /api/history/"+p.host.room().Desk.Game, nil)

	shown := boss.cards().TV.Entries[0].Cards
	for _, d := range append(p.audience(), p.host) {
		for owner, hand := range hands {
			want(t, "cards in a hand", len(hand), 8)
			for _, held := range hand {
				mayKnow := d == owner || slices.Contains(shown, held.Text)
				want(t, d.name+" was sent "+held.Text, d.hasSeen(string(encode(t, held.Text))), mayKnow)
			}
		}
	}
}
