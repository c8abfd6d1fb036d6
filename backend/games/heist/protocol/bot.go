package protocol

import (
	"math/rand/v2"
	"slices"

	"parlor/backend/games/heist/content"
	"parlor/backend/games/heist/sleuth"
)

// Bot is the other end of the protocol. It knows only what the messages have told it.
type Bot struct {
	Wits sleuth.Bot
	Lot  *rand.Rand

	name    string
	players []string
	theme   content.Theme
	sight   sleuth.Sight
	// It is acting from its turn's start until it has sent its last action.
	acting, mayMove, maySuggest bool
	// answering is set between a suggestion and its card.
	answering bool
}

// Hear takes the next message, and returns the answer to it, if there is one.
func (b *Bot) Hear(m Message) *Action {
	if !b.note(m) {
		return nil
	}
	if m.Type == Resolve {
		asked := &b.sight.Inquiries[len(b.sight.Inquiries)-1]
		card := b.Wits.Show(b.sight, asked.Asker, b.set(m.Matching...), b.Lot)
		asked.Shown = content.SetOf(card)
		return &Action{Action: "show_card", Card: b.id(card)}
	}
	if !b.acting || b.answering {
		return nil
	}
	switch choice := sleuth.Choose(b.Wits, b.sight, b.mayMove, b.maySuggest, b.Lot); {
	case choice.Accuse != nil:
		b.acting = false
		return &Action{Action: "accuse", Theory: b.ids(*choice.Accuse)}
	case choice.Move != nil:
		return &Action{Action: "move", TargetRoom: b.id(*choice.Move)}
	case choice.Suggest != nil:
		return &Action{Action: "suggest", Theory: b.ids(*choice.Suggest)}
	}
	b.acting = false
	return &Action{Action: "end_turn"}
}

// note reports whether the message may call for an action.
func (b *Bot) note(m Message) (cue bool) {
	mine := m.Player == b.name
	switch m.Type {
	case Joined:
		b.name, b.players = m.You, nil
		for _, player := range m.Players {
			b.players = append(b.players, player.Name)
		}
	case GameStart:
		b.deal(m)
	case History:
		for _, past := range m.Messages {
			b.note(past)
		}
	case Turn:
		b.acting, b.mayMove, b.maySuggest = mine, len(m.LegalMoves) > 0, m.CanSuggest == nil || *m.CanSuggest
		return true
	case Moved:
		if mine {
			b.sight.Room, b.mayMove = b.theme.Card(m.To), false
		}
		return mine
	case Suggestion:
		b.mayMove, b.maySuggest, b.answering = false, false, true
		b.sight.Inquiries = append(b.sight.Inquiries, sleuth.Inquiry{
			Asker: slices.Index(b.players, m.Player), Holder: slices.Index(b.players, m.Responder),
			Asked: b.set(m.Suspect, m.Weapon, m.Room),
		})
	case CardShown, NoDisproof:
		if b.answering = false; m.Card != "" {
			b.sight.Inquiries[len(b.sight.Inquiries)-1].Shown = b.set(m.Card)
		}
		return true
	case Eliminated:
		if wrong := m.Accusation; wrong != nil {
			b.sight.Wrong = append(b.sight.Wrong, content.TheoryOf(b.set(wrong.Suspect, wrong.Weapon, wrong.Room)))
		}
	}
	return m.Type == Resolve
}

func (b *Bot) deal(m Message) {
	b.theme = content.Theme{Passages: m.Board.Passages}
	for _, face := range m.Board.Suspects {
		b.theme.Suspects = append(b.theme.Suspects, content.Face(face))
	}
	for _, face := range m.Board.Weapons {
		b.theme.Weapons = append(b.theme.Weapons, content.Face(face))
	}
	for _, place := range m.Board.Rooms {
		b.theme.Rooms = append(b.theme.Rooms, content.Face(place.Face))
	}
	b.sight = sleuth.Sight{Plan: b.theme.Plan(), Hand: b.set(m.Hand...)}
	for i, seat := range m.Board.Players {
		if b.sight.Hands = append(b.sight.Hands, seat.Cards); seat.Name == b.name {
			b.sight.Me, b.sight.Room = i, b.theme.Card(seat.Room)
		}
	}
	b.acting, b.answering = false, false
}

func (b *Bot) set(ids ...string) (cards content.Set) {
	for _, id := range ids {
		cards |= content.SetOf(b.theme.Card(id))
	}
	return cards
}

func (b *Bot) id(card content.Card) string { return b.theme.Faces()[card].ID }

func (b *Bot) ids(t content.Theory) Theory {
	return Theory{b.id(t.Suspect), b.id(t.Weapon), b.id(t.Room)}
}
