package engine

// Scored is a [State] that can be watched from outside.
type Scored interface {
	// Scoreboard lists the sides, leaders first. It holds nothing that a TV could not show.
	Scoreboard(now Millis) []Side
}

// Side is a team, or a player who is on their own.
type Side struct {
	ID      Seat
	Name    string
	Players []Guest
	Score   int
	// Place counts from 1, and equals share one. It is 0 while the game ranks nobody.
	Place int
	// Out is set for a side that can no longer win.
	Out bool
	// Course is for a side that goes from station to station, against a clock of its own.
	Course *Course
}

// Alone is the side of one player.
func Alone(player Guest) Side {
	return Side{ID: player.Seat, Name: player.Name, Players: []Guest{player}}
}

// Course is how far a team has come.
type Course struct {
	// Phase is briefing, trail, final or finished.
	Phase string `json:"phase"`
	// Clock is ready, running, paused or stopped.
	Clock string `json:"clock"`
	// SecondsLeft is below 0 in overtime.
	SecondsLeft int `json:"secondsLeft"`
	// Station is the number of the one that the team must solve next, from 1. It is absent off the trail.
	Station int `json:"station,omitzero"`
	// Arrived is set once the team is at that station.
	Arrived  bool `json:"arrived"`
	Stations int  `json:"stations"`
	Hints    int  `json:"hints"`
	// Misses counts the wrong answers.
	Misses int `json:"misses"`
}

// Scoreboard is that of a [Scored] game at the server's time now.
func (g *Game) Scoreboard(now Millis) []Side {
	if scored, ok := g.state.(Scored); ok {
		return scored.Scoreboard(g.clock.Game(now))
	}
	return nil
}
