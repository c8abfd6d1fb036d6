package terminal

import (
	"fmt"
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"parlor/backend/engine"
	"parlor/backend/games/heist/rules"
	"parlor/backend/store"
)

var logo = []string{
	"██  ██  ██████  ██████  ██████  ██████",
	"██  ██  ██        ██    ██        ██  ",
	"██████  █████     ██    ██████    ██  ",
	"██  ██  ██        ██        ██    ██  ",
	"██  ██  ██████  ██████  ██████    ██  ",
}

// menu is the title screen.
type menu struct{ choices *picker }

func (m *menu) picker(a *app) *picker {
	if m.choices == nil {
		run := func(way Way) func() tea.Cmd { return func() tea.Cmd { return a.run(Errand{Way: way}) } }
		m.choices = &picker{columns: 1, options: []option{
			{label: "Create a game", pick: run(Create)},
			{label: "Join a game", pick: run(Join)},
			{label: "Quickplay", pick: run(Quickplay)},
			{label: "Leaderboard", pick: func() tea.Cmd {
				if leaders, err := a.porter.Leaders(); !a.failed(err) {
					a.screen = &sheet{back: m, page: page{title: "Leaderboard", body: leaderboard(leaders), centred: true}}
				}
				return nil
			}},
			{label: "How to play", pick: func() tea.Cmd {
				a.screen = &sheet{back: m, page: page{title: "How to play", body: howToPlay(leastWidth - 2)}}
				return nil
			}},
			{label: "Quit", pick: func() tea.Cmd { return tea.Quit }},
		}}
	}
	return m.choices
}

func (m *menu) press(a *app, key string) tea.Cmd {
	if key == "q" {
		return tea.Quit
	}
	return m.picker(a).press(key)
}

func (m *menu) draw(a *app) page {
	var body []string
	for _, line := range logo {
		body = append(body, accent(line))
	}
	choices := m.picker(a)
	return page{
		centred: true, keys: append(choices.hints(), hint{"q", "quit"}),
		body: slices.Concat(body, []string{"", bold(a.theme.Question), ""}, choices.draw(20), []string{""},
			wrapped(a.theme.Notice, 56, faint)),
	}
}

// sheet is something to read, which any key leaves.
type sheet struct {
	page
	back screen
}

func (s *sheet) press(a *app, _ string) tea.Cmd {
	a.screen = s.back
	return nil
}

func (s *sheet) draw(*app) page {
	s.keys = []hint{{"enter", "back"}}
	return s.page
}

func leaderboard(leaders []store.Leader) []string {
	if len(leaders) == 0 {
		return []string{"Nobody has won yet."}
	}
	lines := []string{faint(fmt.Sprintf("%3s %-20s %4s %4s", "", "Name", "Best", "Wins"))}
	for i, l := range leaders {
		mark := ""
		if l.Program {
			mark = " [bot]"
		}
		name := fit(shortened(engine.CleanText(l.Name), 20-len(mark))+faint(mark), 20)
		lines = append(lines, fmt.Sprintf("%3s %s %4d %4d", strconv.Itoa(i+1)+".", name, l.Best, l.Wins))
	}
	return lines
}

func howToPlay(width int) []string {
	limits := rules.Figures
	lines := []string{""}
	for _, rule := range [][2]string{
		{"The case", "One suspect, one weapon and one room are hidden. The other cards are dealt, and are innocent."},
		{"Move", "On your turn you may go next door, or through a secret passage. Rooms with the same ◊ mark are joined."},
		{"Suggest", "Then you may name a suspect and a weapon in your room. The first player who holds one of the three " +
			"must show it, to you alone."},
		{"Accuse", "Name all three, on your turn, from any room. If you are right you win. If not you are out, but " +
			"still show cards."},
		{"Notes", "They fill in what you see. The last column is the solution. They can also mark what follows from it."},
		{"The clock", fmt.Sprintf("A turn has %d seconds, and an answer %d. After %d time-outs in a row you are out.",
			limits.TurnSeconds, limits.AnswerSeconds, limits.TimeOuts)},
		{"The score", "The winner gets 100, and 15 for each player past three. After the fifth, each turn costs 2 and " +
			"each suggestion 1."},
		{"A drop", "Note the ticket at the foot of the screen. Join with it, in place of a code, to get your seat back."},
	} {
		lines = append(lines, beside([]string{accent(rule[0])}, 11, wrapped(rule[1], width-11, unstyled))...)
	}
	return lines
}
