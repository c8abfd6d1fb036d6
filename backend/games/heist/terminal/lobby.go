package terminal

import (
	"fmt"
	"slices"
	"strings"

	"parlor/backend/games/heist/rules"
)

func (g *game) lobby(code string) []string {
	var chairs []string
	for at := range g.TV.Limits.MaxPlayers {
		chair := faint("free")
		if at < len(g.TV.Players) {
			chair = g.label(g.TV.Players[at], 36)
		}
		chairs = append(chairs, fmt.Sprintf("%s  %s", faint(fmt.Sprint(at+1)), chair))
	}
	return slices.Concat(
		[]string{"Room code", accent(strings.Join(strings.Split(code, ""), " ")), ""}, column(chairs),
		[]string{"", "Others add this to their ssh command: " + bold("join "+code), ""}, wrapped(g.TV.Notice, 56, faint))
}

func (g *game) lobbyStatus() string {
	captain := slices.IndexFunc(g.TV.Players, func(row rules.PlayerRow) bool { return row.Captain })
	switch {
	case g.Seat == "":
		return "You are watching."
	case g.Setup != nil && g.Setup.Start:
		return good("Start when everyone is here.")
	case g.Setup != nil:
		return g.Setup.Obstacle
	case captain >= 0:
		return "Waiting for " + g.TV.Players[captain].Name + " to start."
	}
	return "Waiting for the host to start."
}
