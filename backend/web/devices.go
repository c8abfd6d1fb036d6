package web

import (
	"parlor/backend/access"
	"parlor/backend/fault"
)

// PairedDevice is a pairing, as the owner sees it now.
type PairedDevice struct {
	access.Pairing
	// Present is set while it has a game open, and Own for the device that is asking.
	Present bool `json:"present"`
	Own     bool `json:"own"`
}

func (s *Site) listDevices(c *call) (any, error) {
	pairings, err := s.Keeper.Pairings()
	present, own := s.Hub.Present(), access.PairingID(bearer(c.Request))
	devices := make([]PairedDevice, len(pairings))
	for i, pairing := range pairings {
		devices[i] = PairedDevice{pairing, present[pairing.ID], pairing.ID == own}
	}
	return devices, err
}

func (s *Site) unpair(c *call) (any, error) {
	if c.PathValue("id") == access.PairingID(bearer(c.Request)) {
		return nil, fault.New(fault.Invalid, "That is the device that you are using. Revoke it from another.")
	}
	return done{}, s.Hub.Unpair(c.PathValue("id"))
}
