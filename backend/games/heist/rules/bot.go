package rules

import (
	"fmt"
	"slices"

	"parlor/backend/engine"
	"parlor/backend/games/heist/content"
	"parlor/backend/games/heist/sleuth"
)

// botPause lets people follow a bot's moves.
const botPause engine.Millis = 1800

var botNames = map[sleuth.Strength]string{sleuth.Easy: "Rookie", sleuth.Medium: "Constable", sleuth.Hard: "Mastermind"}

// AddBot gives a free chair to a bot.
type AddBot struct {
	Strength sleuth.Strength `json:"strength"`
}

func (AddBot) anyTime() {}

func (AddBot) bar(s *State, p *player) error {
	if err := s.barLobby(p); err != nil {
		return err
	}
	if len(s.present()) >= MaxPlayers {
		return engine.Refuse("The table is full: Heist takes %d players.", MaxPlayers)
	}
	return nil
}

func (c AddBot) do(m step, _ *player) error {
	if sleuth.Bots[c.Strength] == nil {
		return engine.Refuse("A bot is %s, %s or %s.", sleuth.Easy, sleuth.Medium, sleuth.Hard)
	}
	m.addBot(c.Strength)
	return nil
}

func (m step) addBot(strength sleuth.Strength) {
	name := botNames[strength]
	for n := 2; slices.ContainsFunc(m.present(), called(name)); n++ {
		name = fmt.Sprint(botNames[strength], " ", n)
	}
	m.Emit(botAdded{Strength: strength, Guest: engine.Guest{
		Seat: Seat(fmt.Sprint("bot", len(m.players))), Name: name, Portrait: "robot", Program: true,
	}})
}

func called(name string) func(*player) bool {
	return func(p *player) bool { return engine.NameKey(p.Name) == engine.NameKey(name) }
}

type botAdded struct {
	engine.Guest
	Strength sleuth.Strength `json:"strength"`
}

func (e botAdded) apply(s *State) {
	s.players = append(s.players, &player{Guest: e.Guest, bot: e.Strength})
}

// makeWayFor has bots give up their chair, or their name, to a guest in the lobby.
func (m step) makeWayFor(guest engine.Guest) {
	for _, p := range slices.Backward(m.present()) {
		if m.phase == Lobby && p.bot != "" && (len(m.present()) > MaxPlayers || called(guest.Name)(p)) {
			m.Emit(left{Seat: p.Seat})
		}
	}
}

// RemoveBot frees a bot's chair.
type RemoveBot struct {
	Seat Seat `json:"seat"`
}

func (RemoveBot) anyTime() {}

func (RemoveBot) bar(s *State, p *player) error { return s.barLobby(p) }

func (c RemoveBot) do(m step, _ *player) error {
	if bot := m.player(c.Seat); bot == nil || bot.bot == "" || bot.gone {
		return engine.Refuse("There is no such bot.")
	}
	m.Emit(left(c))
	return nil
}

type botThinks struct {
	Until engine.Millis `json:"until"`
}

func (e botThinks) apply(s *State) { s.wake = e.Until }

// playBot gives a bot the view that a phone in its seat would have, and nothing else.
func (m step) playBot(p *player) error {
	view := m.playerView(m.tvView(), "", p)
	bot, sight, lot := sleuth.Bots[p.bot], view.sight(), m.Lot(fmt.Sprint("bot ", len(m.log)))
	if len(view.Can.Show) > 0 {
		asker := sight.Inquiries[len(sight.Inquiries)-1].Asker
		return m.obey(Show{Card: bot.Show(sight, asker, content.SetOf(view.Can.Show...), lot)}, p)
	}
	switch choice := sleuth.Choose(bot, sight, len(view.Can.Move) > 0, view.Can.Suggest, lot); {
	case choice.Accuse != nil:
		return m.obey(Accuse(*choice.Accuse), p)
	case choice.Move != nil:
		return m.obey(Move{Room: *choice.Move}, p)
	case choice.Suggest != nil:
		return m.obey(Suggest(*choice.Suggest), p)
	}
	return m.obey(EndTurn{}, p)
}
