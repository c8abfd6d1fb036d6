package bot

import (
	"fmt"
	"strings"

	"parlor/backend/engine"
	"parlor/backend/games/heist/protocol"
)

// say writes a line, in which nothing from the server can be an escape code.
func (g *game) say(format string, args ...any) {
	fmt.Fprintln(g.out, engine.CleanText(fmt.Sprintf(format, args...)))
}

// narrate tells only what is public, since the output may be in sight of the table.
func (g *game) narrate(m protocol.Message) {
	switch m.Type {
	case protocol.AtDoor:
		g.say("Waiting for the host's approval.")
	case protocol.Joined:
		if !g.seated {
			g.say("Room code: %s", m.Room)
		}
		var names []string
		for _, player := range m.Players {
			names = append(names, player.Name)
		}
		g.say("At the table: %s", strings.Join(names, ", "))
	case protocol.Moved:
		g.say("%s goes to %s.", m.Player, m.To)
	case protocol.Suggestion:
		g.say("%s suggests %s.", m.Player, words(m.Theory))
	case protocol.CardShown:
		g.say("%s shows %s a card.", m.Player, m.To)
	case protocol.NoDisproof:
		g.say("Nobody can disprove it.")
	case protocol.Eliminated:
		g.say("%s is out (%s).", m.Player, m.Reason)
	case protocol.GameOver:
		if *m.Winner == "" {
			g.say("Game over: nobody wins. It was %s.", words(*m.Answer))
		} else {
			g.say("Game over: %s wins with %d. It was %s.", *m.Winner, *m.Score, words(*m.Answer))
		}
	}
}

func words(t protocol.Theory) string { return t.Suspect + ", " + t.Weapon + ", " + t.Room }
