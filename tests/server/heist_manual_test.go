package server

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"parlor/backend/games/heist/content"
	"parlor/backend/games/heist/protocol"
)

func protocolManual(t *testing.T) string {
	text, err := os.ReadFile("../../docs/heist-protocol.md")
	must(t, err)
	return string(text)
}

func TestTheManualNamesEveryIDAndEveryField(t *testing.T) {
	messages, err := os.ReadFile("../../backend/games/heist/protocol/messages.go")
	must(t, err)
	var names []string
	for _, found := range regexp.MustCompile(`(?:json:|Type = )"(\w+)`).FindAllStringSubmatch(string(messages), -1) {
		names = append(names, found[1])
	}
	for _, file := range []string{"gpu.theme.json", "house.theme.json"} {
		theme := readFixtureFile[content.Theme](t, "../../themes", file)
		for _, face := range theme.Faces() {
			names = append(names, face.ID)
		}
	}
	manual := protocolManual(t)
	want(t, "whether the names were found", len(names) > 100, true)
	missing := slices.DeleteFunc(names, func(name string) bool { return strings.Contains(manual, "`"+name+"`") })
	want(t, "what is missing", missing, []string{})
}

func TestTheManualsBotPlaysAGame(t *testing.T) {
	t.Parallel()
	_, example, _ := strings.Cut(protocolManual(t), "```python")
	example, _, _ = strings.Cut(example, "```")
	addr := serveSSH(t).SSH
	alf := startBot(t, addr, "--create", "--name", "ALF", "--auto-start")
	startBot(t, addr, alf.code, "--name", "BRV")
	args := append([]string{"-c", example, alf.code, "pyt"}, openSSH(t, addr, nil, "json").Args...)
	said, err := exec.CommandContext(t.Context(), "python3", args...).Output()
	must(t, err)
	leaders := connectProgram(t, addr).send(`{"action": "leaderboard"}`).want(protocol.Leaderboard).Leaders
	want(t, "what it says", strings.TrimSpace(string(said)), leaders[0].Name+" wins")
}
