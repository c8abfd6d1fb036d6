package terminal

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"parlor/backend/ssh"
)

// field asks for a name or a code, in capitals.
type field struct {
	title, advice string
	text          string
	// It shows places for the least, and takes the most.
	least, most int
	submit      func(a *app, text string) tea.Cmd
}

func nameForm(e Errand, last string) *field {
	return &field{
		title: "Your name", advice: "Three letters or digits.", text: last, least: ssh.NameLength, most: ssh.NameLength,
		submit: func(a *app, text string) tea.Cmd {
			name, err := ssh.CleanName(text)
			if a.failed(err) {
				return nil
			}
			a.name, e.named = name, true
			return a.run(e)
		},
	}
}

func codeForm(e Errand) *field {
	f := &field{
		title: "The room's code", advice: "Four letters. To get a seat back, type its ticket.", least: 4, most: 11,
		submit: func(a *app, text string) tea.Cmd {
			e.Code = text
			return a.run(e)
		},
	}
	f.write(e.Code)
	return f
}

func (f *field) write(text string) {
	for _, r := range strings.ToUpper(text) {
		if len(f.text) < f.most && (r >= 'A' && r <= 'Z' || r >= '0' && r <= '9' || r == '-') {
			f.text += string(r)
		}
	}
}

func (f *field) press(a *app, key string) tea.Cmd {
	switch key {
	case "enter":
		return f.submit(a, f.text)
	case "esc":
		a.screen = &menu{}
	case "backspace", "ctrl+h":
		f.text = f.text[:max(0, len(f.text)-1)]
	case "ctrl+u":
		f.text = ""
	default:
		if len(key) == 1 {
			f.write(key)
		}
	}
	return nil
}

func (f *field) draw(a *app) page {
	places := strings.Split(f.text+strings.Repeat("_", max(0, f.least-len(f.text))), "")
	p := page{
		centred: true, keys: []hint{{"enter", "go on"}, {"esc", "back"}},
		body: []string{bold(f.title), "", accent(strings.Join(places, " ")), "", faint(f.advice)},
	}
	if a.plain {
		p.keys = []hint{{"enter", "after your text goes on, and by itself goes back"}}
	}
	return p
}
