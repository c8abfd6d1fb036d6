package terminal

import (
	"fmt"
	"strconv"

	tea "charm.land/bubbletea/v2"
)

// picker is a choice among up to nine, by their numbers or with the arrows.
type picker struct {
	question string
	options  []option
	// columns is how many stand in a row.
	columns, at int
}

type option struct {
	label, mark string
	pick        func() tea.Cmd
}

func (p *picker) press(key string) tea.Cmd {
	if number, err := strconv.Atoi(key); err == nil && number >= 1 && number <= len(p.options) {
		p.at, key = number-1, "enter"
	}
	if key == "enter" || key == "space" {
		return p.options[p.at].pick()
	}
	across, down := direction(key)
	p.at = (p.at + across + down*p.columns + p.columns*len(p.options)) % len(p.options)
	return nil
}

func direction(key string) (across, down int) {
	switch key {
	case "left", "h":
		return -1, 0
	case "right", "l":
		return 1, 0
	case "up", "k":
		return 0, -1
	case "down", "j":
		return 0, 1
	}
	return 0, 0
}

func (p *picker) draw(width int) []string {
	rows := make([]string, (len(p.options)+p.columns-1)/p.columns)
	for i, o := range p.options {
		label := fmt.Sprintf(" %s %s ", accent(strconv.Itoa(i+1)), o.label)
		if i == p.at {
			label = chosen(fmt.Sprintf(">%d %s ", i+1, o.label))
		}
		rows[i/p.columns] += fit(label+faint(o.mark), width/p.columns)
	}
	return rows
}

func (p *picker) hints() []hint {
	if len(p.options) == 1 {
		return []hint{{"1", "choose (or enter)"}}
	}
	return []hint{{fmt.Sprint("1-", len(p.options)), "choose (or arrows and enter)"}}
}
