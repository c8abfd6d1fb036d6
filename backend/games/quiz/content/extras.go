package content

import "parlor/backend/fault"

const maxAllowance = 10

// Extras are the rules beyond the buzzer.
type Extras struct {
	CheatSheet bool `json:"cheatSheet,omitzero"`
	Callouts   bool `json:"callouts,omitzero"`
	// Sandbag and Bait need Callouts.
	Sandbag  bool `json:"sandbag,omitzero"`
	Bait     bool `json:"bait,omitzero"`
	Rivals   bool `json:"rivals,omitzero"`
	PowerUps bool `json:"powerUps,omitzero"`

	// Peeks are the clues on a cheat sheet, and Calls the false calls that a contestant may make, each round.
	Peeks int `json:"peeks"`
	Calls int `json:"calls"`
	// CallSeconds is the least time that is left for calls after a clue.
	CallSeconds int `json:"callSeconds"`
	// Hand is the most cards that a contestant holds.
	Hand int `json:"hand"`
}

// Any reports whether any extra is switched on.
func (e Extras) Any() bool { return e.CheatSheet || e.Callouts || e.Rivals || e.PowerUps }

func (e Extras) check() error {
	switch {
	case (e.Sandbag || e.Bait) && !e.Callouts:
		return fault.New(fault.Invalid, "Sandbag and Bait need Callouts.")
	case min(e.Peeks, e.Calls, e.Hand) < 0 || max(e.Peeks, e.Calls, e.Hand) > maxAllowance:
		return fault.New(fault.Invalid, "Peeks, calls and cards number from 0 to %d.", maxAllowance)
	}
	return nil
}
