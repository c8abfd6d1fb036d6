package rules

import (
	"encoding/json"
	"slices"

	"parlor/backend/engine"
	"parlor/backend/games/blanks/content"
)

// targets are the numbers of trophies that a game can be played to.
var targets = []int{3, 5, 7, content.MostTrophies}

const usualTarget = 5

// Settings are the house rules of one game.
type Settings struct {
	// Trophies win the game.
	Trophies int `json:"trophies"`
	// Extensions are the ids of those that are shuffled in.
	Extensions []string `json:"extensions,omitzero"`
	// Vote has everyone play and vote, the boss too.
	Vote bool `json:"vote,omitzero"`
	// WriteIns shuffles in cards on which players write what they like.
	WriteIns bool `json:"writeIns,omitzero"`
	// Bot plays from the top of the pile.
	Bot bool `json:"bot,omitzero"`
	// WinnerJudges makes a round's winner the next boss.
	WinnerJudges bool `json:"winnerJudges,omitzero"`
	// TwoQuestions lets the boss choose.
	TwoQuestions bool `json:"twoQuestions,omitzero"`
}

// begin keeps the house rules of the room's last game of Blanks.
func (m move) begin(news engine.Begin) error {
	e := began{Settings: Settings{Trophies: usualTarget}}
	before, again := news.Before.(*State)
	if again {
		e.Settings = before.settings
	}
	if again && news.Content == nil {
		e.Box = before.box
		m.Emit(e)
		return nil
	}
	if err := json.Unmarshal(news.Content, &e.Box); err != nil {
		return engine.Refuse("That deck cannot be read (%v).", err)
	}
	if e.Box.Variant.IsExtension() {
		return engine.Refuse("“%s” is an extension, which is played with a variant.", e.Box.Variant.Name)
	}
	e.Box.Extensions = slices.DeleteFunc(e.Box.Extensions, func(x content.Extension) bool {
		return !x.Deck.GoesWith(&e.Box.Variant)
	})
	e.Settings.Extensions = inBox(&e.Box, e.Box.Chosen)
	m.Emit(e)
	return nil
}

// inBox leaves out any extension that does not go with the variant.
func inBox(box *content.Box, ids []string) (kept []string) {
	for _, extension := range box.Extensions {
		if slices.Contains(ids, extension.ID) {
			kept = append(kept, extension.ID)
		}
	}
	return kept
}

type began struct {
	Box      content.Box `json:"box"`
	Settings Settings    `json:"settings"`
}

func (e began) apply(s *State) {
	s.box, s.settings = e.Box, e.Settings
	s.questions, s.answers = slices.Clone(e.Box.Variant.Questions), slices.Clone(e.Box.Variant.Answers)
	for _, extension := range e.Box.Extensions {
		s.questions = append(s.questions, extension.Deck.Questions...)
		s.answers = append(s.answers, extension.Deck.Answers...)
	}
	s.enter(Lobby)
}

// Configure sets the house rules, before the game starts. It passes over extensions that do not go with the variant.
type Configure struct {
	Settings Settings `json:"settings"`
}

func (Configure) anyTime() {}

func (Configure) barHost(s *State) error {
	if s.phase != Lobby {
		return engine.Refuse("The house rules are set before the game starts.")
	}
	return nil
}

func (c Configure) byHost(m move) error {
	if !slices.Contains(targets, c.Settings.Trophies) {
		return engine.Refuse("A game is played to one of %v trophies.", targets)
	}
	c.Settings.Extensions = inBox(&m.box, c.Settings.Extensions)
	m.Emit(configured(c))
	return nil
}

type configured struct {
	Settings Settings `json:"settings"`
}

func (e configured) apply(s *State) { s.settings, s.selected = e.Settings, nil }

// Start shuffles the cards, and opens the first round.
type Start struct{}

func (Start) barHost(s *State) error {
	if s.phase != Lobby {
		return errNotNow
	}
	cards, players := s.selection(), min(len(s.present()), content.MaxPlayers)
	switch {
	case len(cards.questions) == 0:
		return engine.Refuse("This deck has no question that can be played.")
	case cards.chairs < max(players, content.MinPlayers):
		players = max(players, content.MinPlayers)
		return engine.Refuse("%d players need %d answers, and this deck has %d.",
			players, players*cards.mostTaken, len(cards.answers))
	case len(connected(s.present()[:players])) < content.MinPlayers:
		return engine.Refuse("Blanks needs %d players with a phone.", content.MinPlayers)
	}
	return nil
}

func (Start) byHost(m move) error {
	cards := m.selection()
	answers := slices.Clone(cards.answers)
	if m.settings.WriteIns {
		for i := range max(fewestWriteIns, len(answers)/answersAWriteIn) {
			answers = append(answers, Card(len(m.answers)+i))
		}
	}
	m.Emit(started{
		Questions: shuffled(m.Lot("questions"), cards.questions), Answers: shuffled(m.Lot("answers"), answers),
		Chairs: cards.chairs,
	})
	return nil
}

// started holds the piles, from the top down.
type started struct {
	Questions []Card `json:"questions"`
	Answers   []Card `json:"answers"`
	Chairs    int    `json:"chairs"`
}

func (e started) apply(s *State) {
	s.piles = map[content.Pile]*pile{
		content.Questions: {stock: slices.Clone(e.Questions)}, content.Answers: {stock: slices.Clone(e.Answers)},
	}
	if s.chairs = e.Chairs; s.settings.Bot {
		s.bot = &player{Guest: botGuest}
	}
	s.enter(Waiting)
}

// EndGame stops the game where it is. Whoever has the most trophies wins.
type EndGame struct{}

func (EndGame) anyTime() {}

func (EndGame) barHost(s *State) error {
	if s.phase == Lobby || s.phase == Over {
		return errNotNow
	}
	return nil
}

func (EndGame) byHost(m move) error {
	m.Undoable("ending the game") // Nothing else can be undone, since nobody can forget a card that they have seen.
	m.Emit(gameEnded{})
	return nil
}

type gameEnded struct{}

func (gameEnded) apply(s *State) { s.enter(Over) }
