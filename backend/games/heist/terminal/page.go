package terminal

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// Only the terminal's own colours are used, as its background may be dark or light. None is the only sign of a state.
var (
	bold   = lipgloss.NewStyle().Bold(true).Render
	faint  = lipgloss.NewStyle().Faint(true).Render
	accent = lipgloss.NewStyle().Bold(true).Foreground(lipgloss.Yellow).Render
	good   = lipgloss.NewStyle().Bold(true).Foreground(lipgloss.Green).Render
	bad    = lipgloss.NewStyle().Bold(true).Foreground(lipgloss.Red).Render
	chosen = lipgloss.NewStyle().Bold(true).Reverse(true).Render
)

// page is a screen's parts, from the top down. Each string is one line.
type page struct {
	title, corner string
	body          []string
	// centred puts the body in the middle.
	centred bool
	// choice covers the foot of the body.
	choice []string
	status string
	keys   []hint
	foot   string
}

// hint is a key, and what it does.
type hint struct{ key, does string }

// frameHeight is that of all but the body.
const frameHeight = 5

func (a *app) bodyHeight() int { return max(a.height, leastHeight) - frameHeight }

// innerWidth leaves a margin on each side.
func (a *app) innerWidth() int { return max(a.width, leastWidth) - 2 }

func (a *app) render(p page) string {
	var keys []string
	for _, h := range p.keys {
		keys = append(keys, accent(h.key)+" "+h.does)
	}
	if a.width < leastWidth || a.height < leastHeight {
		advice := fmt.Sprintf("Heist needs %d×%d. This window is %d×%d.", leastWidth, leastHeight, a.width, a.height)
		return ansi.Wrap(bold(advice)+"\n\n"+p.status, max(a.width, 1), "")
	}
	width, height := a.innerWidth(), a.bodyHeight()
	if p.centred {
		block := lipgloss.JoinVertical(lipgloss.Center, p.body...)
		p.body = strings.Split(lipgloss.Place(width, height, lipgloss.Center, lipgloss.Center, block), "\n")
	}
	p.body = append(filled(p.body, height-len(p.choice)), p.choice...)
	foot := []string{faint(strings.Repeat("─", width)), p.status, strings.Join(keys, "  "), faint(p.foot)}
	if a.notice != "" { // It may take the place of the rule, too.
		notice := wrapped(a.notice, width, bad)
		copy(foot[max(0, 2-len(notice)):2], notice)
	}
	lines := []string{spread(accent("HEIST")+"  "+bold(p.title), p.corner, width)}
	lines = slices.Concat(lines, p.body, foot)
	for i, line := range lines {
		lines[i] = " " + strings.TrimRight(fit(line, width), " ")
	}
	return strings.Join(lines, "\n")
}

// fit cuts or pads a line to a width.
func fit(line string, width int) string {
	line = shortened(strings.TrimRight(line, " "), width)
	return line + strings.Repeat(" ", max(0, width-ansi.StringWidth(line)))
}

// spread puts two texts at the ends of a line. The left one gives way.
func spread(left, right string, width int) string {
	return fit(left, width-ansi.StringWidth(right)-1) + " " + right
}

// filled cuts or pads a block to a height.
func filled(lines []string, height int) []string {
	block := make([]string, height)
	copy(block, lines)
	return block
}

// beside sets two blocks side by side. The left one gets the width.
func beside(left []string, width int, right []string) []string {
	height := max(len(left), len(right))
	left, right = filled(left, height), filled(right, height)
	for i := range left {
		left[i] = fit(left[i], width) + right[i]
	}
	return left
}

// column pads a block's lines to one width, so that they are centred as one.
func column(lines []string) []string {
	return beside(lines, widthOf(lines), nil)
}

func widthOf(lines []string) int { return lipgloss.Width(strings.Join(lines, "\n")) }

func wrapped(text string, width int, style func(...string) string) []string {
	lines := strings.Split(ansi.Wrap(text, width, ""), "\n")
	for i, line := range lines {
		lines[i] = style(line)
	}
	return lines
}

func unstyled(texts ...string) string { return strings.Join(texts, " ") }
