package terminal

import (
	"slices"
	"strings"

	"parlor/backend/games/heist/content"
	"parlor/backend/games/heist/rules"
)

const widestRoom = 26

// floorPlan draws the rooms within a width. The gaps in the walls are doors.
func (g *game) floorPlan(width int, tall bool) (lines []string) {
	inside, height := min((width-1)/content.Side-1, widestRoom), 3
	if tall {
		height = 5
	}
	solid := strings.Repeat("─", inside)
	door := strings.Repeat("─", inside/2-2) + "    " + strings.Repeat("─", inside-inside/2-2)
	wall := func(left, joint, right, span string) string {
		return faint(left + strings.Join(slices.Repeat([]string{span}, content.Side), joint) + right)
	}
	lines = append(lines, wall("┌", "┬", "┐", solid))
	for row := range slices.Chunk(content.Rooms.List(), content.Side) {
		if row[0] != content.Rooms.First() {
			lines = append(lines, wall("├", "┼", "┤", door))
		}
		band := slices.Repeat([]string{faint("│")}, height)
		for i, room := range row {
			for at, line := range g.roomLines(room, inside, height) {
				if band[at] += fit(line, inside); at == height/2 && i < len(row)-1 {
					band[at] += " "
				} else {
					band[at] += faint("│")
				}
			}
		}
		lines = append(lines, band...)
	}
	return append(lines, wall("└", "┴", "┘", solid))
}

// roomLines has the name at the top, and who is there at the bottom.
func (g *game) roomLines(room rules.Card, width, height int) []string {
	name, style := g.name(room), unstyled
	for i, passage := range g.TV.Plan {
		switch mark := "◊" + string(rune('A'+i)); {
		case !slices.Contains(passage[:], room):
		case len(wrapped(name+" "+mark, width-1, style)) < height:
			name += " " + mark
		default: // Players may stand in front of the name's end.
			name = mark + " " + name
		}
	}
	if slices.Contains(g.Can.Move, room) {
		style = good
	}
	lines := filled(wrapped(name, width-1, style), height)
	for at := range lines {
		lines[at] = " " + lines[at]
	}
	var pawns []string
	for at, row := range g.TV.Players {
		switch {
		case row.Room != room || row.Out != "":
		case row.Seat == g.Seat:
			pawns = append(pawns, chosen(g.tag(at)))
		default:
			pawns = append(pawns, accent(g.tag(at)))
		}
	}
	// A crowd stands in front of the name.
	for i, rank := range slices.Collect(slices.Chunk(pawns, width/4)) {
		lines[height-1-i] = " " + strings.Join(rank, " ")
	}
	return lines
}
