package web

import "parlor/backend/room"

// TerminalChoice is what the host has chosen about SSH.
type TerminalChoice struct {
	On   bool `json:"on"`
	Port int  `json:"port"`
	// MaxGames is how many of the games that guests open may run at once.
	MaxGames int `json:"maxGames"`
}

// Terminals is how SSH stands.
type Terminals struct {
	TerminalChoice
	// Fixed is set if its address was given when Parlor was started.
	Fixed bool `json:"fixed,omitzero"`
	// Address is the HOST:PORT that guests are given, Command what they type, and Fingerprint that of the host key.
	Address     string `json:"address,omitzero"`
	Command     string `json:"command,omitzero"`
	Fingerprint string `json:"fingerprint,omitzero"`
	// Trouble says why it is off although it was to be on.
	Trouble string `json:"trouble,omitzero"`
	// Games are those that guests have opened.
	Games []room.Summary `json:"games"`
}

func (s *Site) terminals(*call) (_ any, err error) {
	terminals := s.Installation.Terminals()
	if terminals.MaxGames, err = s.Hub.UnhostedLimit(); err == nil {
		terminals.Games, err = s.Hub.Unhosted()
	}
	return terminals, err
}

func (s *Site) chooseTerminals(c *call, choice TerminalChoice) (any, error) {
	if err := s.Hub.SetUnhostedLimit(choice.MaxGames); err != nil {
		return nil, err
	}
	if err := s.Installation.SwitchTerminals(choice.On, choice.Port); err != nil {
		return nil, err
	}
	return s.terminals(c)
}
