package rules

import (
	"fmt"

	"parlor/backend/engine"
	"parlor/backend/games/hunt/content"
	"parlor/backend/number"
)

// State is a hunt and all who play it. Only events change it.
type State struct {
	hunt content.Hunt
	// trail and sound follow from the hunt: the stations that are played, and whether it has no problem.
	trail []content.Station
	sound bool
	// written has the stations that have been whole. No team is sent to one that is still being written.
	written map[string]bool

	teams   []*team
	founded int       // teams ever, so that no id is used twice
	players []*player // in the order they came
}

// Phase is how far a team has come.
type Phase string

// The phases.
const (
	Briefing Phase = "briefing"
	OnTrail  Phase = "trail"
	AtFinal  Phase = "final" // every station is solved, and the password is not
	Finished Phase = "finished"
)

func (s *State) phase(t *team) Phase {
	switch {
	case t.clock.State == Ready:
		return Briefing
	case t.clock.State == Stopped:
		return Finished
	case s.current(t) != nil:
		return OnTrail
	}
	return AtFinal
}

// Status is that of a game in play while any team is out, or still waits to set off after another has finished.
func (s *State) Status() engine.Status {
	var out, finished, waiting int
	for _, t := range s.teams {
		switch phase := s.phase(t); {
		case phase == Finished:
			finished++
		case phase != Briefing:
			out++
		case len(s.members(t)) > 0:
			waiting++
		}
	}
	line := fmt.Sprintf("%d of %d teams finished.", finished, out+finished+waiting)
	if finished == 0 {
		line = number.Counted(out, "team is", "teams are") + " on the trail."
	}
	switch {
	case out+finished == 0:
		return engine.Status{Stage: engine.Lobby, Line: "Nobody has started."}
	case out+waiting > 0:
		return engine.Status{Stage: engine.Playing, Line: line}
	}
	return engine.Status{Stage: engine.Over, Line: "Finished."}
}
