package rules

import (
	"parlor/backend/engine"
	"parlor/backend/fault"
)

// HostView holds no secret, so that the host can play too, and show their screen to anyone.
type HostView struct {
	Prompt engine.Prompt `json:"prompt"`
	TV     TVView        `json:"tv"`
	Can    HostMoves     `json:"can"`
	// Setup is there in the lobby.
	Setup *Setup `json:"setup,omitzero"`
}

// HostMoves are the commands that a host may give now, a pause aside.
type HostMoves struct {
	Start       bool `json:"start,omitzero"`
	MoveOn      bool `json:"moveOn,omitzero"`
	StopWaiting bool `json:"stopWaiting,omitzero"`
	EndGame     bool `json:"endGame,omitzero"`
}

// Setup is what the host chooses from, and what comes of the choices so far.
type Setup struct {
	// Targets are the numbers of trophies that a game can be played to.
	Targets []int `json:"targets"`
	// Extensions are those that go with the variant.
	Extensions []ExtensionOffer `json:"extensions,omitzero"`
	// Questions and Answers count the cards that would be in play.
	Questions int  `json:"questions"`
	Answers   int  `json:"answers"`
	Limited   bool `json:"limited,omitzero"`
	// Obstacle says why the game cannot start yet.
	Obstacle string `json:"obstacle,omitzero"`
}

// ExtensionOffer is an extension that can be switched on.
type ExtensionOffer struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Description string `json:"description,omitzero"`
}

func (s *State) hostView(tv TVView, prompt engine.Prompt) HostView {
	can := func(c hostCommand) bool { return c.barHost(s) == nil }
	view := HostView{Prompt: prompt, TV: tv, Can: HostMoves{
		Start: can(Start{}), MoveOn: can(MoveOn{}), StopWaiting: can(StopWaiting{}), EndGame: can(EndGame{}),
	}}
	if s.phase != Lobby {
		return view
	}
	cards := s.selection()
	view.Setup = &Setup{
		Targets: targets, Questions: len(cards.questions), Answers: len(cards.answers), Limited: cards.limited,
	}
	for _, extension := range s.box.Extensions {
		offer := ExtensionOffer{ID: extension.ID, Name: extension.Deck.Name, Description: extension.Deck.Description}
		view.Setup.Extensions = append(view.Setup.Extensions, offer)
	}
	if obstacle := (Start{}).barHost(s); obstacle != nil {
		view.Setup.Obstacle = fault.Of(obstacle).Message
	}
	return view
}
