package web

import "parlor/backend/lan"

// NetworkView is where guests are sent, and where else they could be.
type NetworkView struct {
	Address    string          `json:"address"`
	Offline    bool            `json:"offline"`
	Candidates []lan.Candidate `json:"candidates"`
	Choice     lan.Choice      `json:"choice"`
}

func (s *Site) network(*call) (any, error) {
	place := s.Network.Place()
	return NetworkView{
		Address: place.Address, Offline: place.Offline, Candidates: s.Network.Candidates(), Choice: s.Network.Choice(),
	}, nil
}

func (s *Site) chooseNetwork(c *call, choice lan.Choice) (any, error) {
	err := s.Network.Choose(choice)
	if err != nil {
		return nil, err
	}
	return s.network(c)
}
