package terminal

import (
	"fmt"

	"parlor/backend/games/heist/rules"
	"parlor/backend/number"
	"parlor/backend/store"
)

// ending is a game that is over, with its solution.
func (g *game) ending(leaders []store.Leader, width int) []string {
	result := g.TV.Result
	verdict := map[rules.Ending]string{
		rules.CalledOff: "The host called the game off.", rules.WentCold: "The case went cold.",
	}[result.How]
	if result.Winner != nil {
		how := map[rules.Ending]string{rules.Solved: "cracked the case", rules.LastLeft: "is the last one left"}
		verdict = fmt.Sprintf("%s %s, and scores %d.", g.TV.Name(result.Winner.Seat), how[result.How], result.Score)
	}
	const boardWidth = 36
	solution := result.Solution
	left := []string{
		faint("Who        ") + bold(g.name(solution.Suspect)), faint("With what  ") + bold(g.name(solution.Weapon)),
		faint("Where      ") + bold(g.name(solution.Room)), "",
	}
	room := min(width-boardWidth, 2*boardWidth)
	for at, outcome := range result.Players {
		turns, asked := number.Counted(outcome.Turns, "turn"), number.Counted(outcome.Suggestions, "suggestion")
		left = append(left, g.label(g.TV.Players[at], room-2), faint("  "+turns+", "+asked))
	}
	right := append([]string{accent("Leaderboard")}, leaderboard(leaders)...)
	return append([]string{"", accent("GAME OVER") + "  " + good(verdict), ""}, beside(left, room, right)...)
}
