package server

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlor/backend/games/heist/protocol"
	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/lan"
	"parlor/backend/library"
	"parlor/backend/room"
	"parlor/backend/store"
	"parlor/backend/web"
)

var (
	fixtureToMake = flag.String("fixture", "", "the `folder` that TestMakeFixture writes")
	fixtureMaker  = flag.String("by", "", "the `binary` that fills it")
)

// household uses one Parlor for all that it can do. When Parlor stores something new, add that here and to the survey.
type household struct {
	*party
	keys keyring
	// races and rulings are counted so that they go differently.
	races, rulings int
}

func TestMakeFixture(t *testing.T) {
	if *fixtureToMake == "" {
		t.Skip("build/fixture runs this")
	}
	binary = *fixtureMaker
	data := filepath.Join(*fixtureToMake, "data")
	server := serve(t, loopback, data, "--ssh-addr", loopback)
	h := &household{party: openLobby(t, server.HostURL, boardFile(t, lastClue))}
	h.keys = keyring{Owner: h.host.token, TV: h.tv.token}
	night := ask[[]library.Entry](h.host, "GET /api/library", nil)[0].ID
	variety := h.writeBoards(night)
	ask[any](h.host, "PUT /api/network", lan.Choice{Wifi: lan.Wifi{Name: "Café; upstairs", Password: "not a secret"}})
	h.do(h.host, "room.volume", room.Volume{Level: 35})
	h.host.request("GET /api/me", nil, func(r *http.Request) { r.Header.Set("User-Agent", "Firefox/140 on Linux") })
	h.finishGames(variety)
	h.playOverSSH(server.SSH)
	h.leaveAHuntUnderway()
	h.letAnAssistantIn()
	h.leaveGamesUnfinished(night, variety)
	must(t, server.cmd.Process.Signal(os.Interrupt))
	must(t, server.cmd.Wait())

	entries, err := os.ReadDir(data)
	must(t, err)
	for _, entry := range entries { // The rest are the lock and the like, which Parlor makes again.
		if entry.Name() != "parlor.db" && entry.Name() != "media" {
			must(t, os.RemoveAll(filepath.Join(data, entry.Name())))
		}
	}
	writeFixtureFile(t, "tokens.json", map[string]any{
		"Owner": h.keys.Owner, "TV": h.keys.TV, "Rooms": h.keys.Rooms, "Tickets": h.keys.Tickets,
		"Hunts": h.keys.Hunts, "API": h.keys.API,
	})
	writeFixtureFile(t, "facts.json", takeSurvey(t, serveCopy(t, *fixtureToMake).URL, h.keys))
	t.Log("events that no game has:", unusedEvents(t, *fixtureToMake))
}

// writeFixtureFile gives each field a line.
func writeFixtureFile(t *testing.T, name string, fields map[string]any) {
	var lines []string
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		lines = append(lines, fmt.Sprintf("%s: %s", encode(t, key), encode(t, fields[key])))
	}
	text := "{\n" + strings.Join(lines, ",\n") + "\n}\n"
	must(t, os.WriteFile(filepath.Join(*fixtureToMake, name), []byte(text), 0o600))
}

func unusedEvents(t *testing.T, fixture string) []string {
	data := t.TempDir()
	must(t, os.CopyFS(data, os.DirFS(filepath.Join(fixture, "data"))))
	saved, err := store.Open(data)
	must(t, err)
	defer saved.Close()
	games, err := saved.History()
	must(t, err)
	var log []byte
	for _, game := range games {
		steps, err := saved.Steps(game.ID)
		must(t, err)
		log = append(log, slices.Concat(steps...)...)
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(rules.Rules.Events)), func(event string) bool {
		return bytes.Contains(log, []byte(`"name":"`+event+`"`))
	})
}

// playOverSSH leaves a winner on the leaderboard, and a guests' room in which a card is owed.
func (h *household) playOverSSH(addr string) {
	choice := ask[web.Terminals](h.host, "GET /api/terminals", nil).TerminalChoice
	choice.MaxGames = 7
	ask[any](h.host, "PUT /api/terminals", choice)
	table, solution := dealWithAMatch(h.t, addr)
	table[0].naming("accuse", solution).skipTo(protocol.GameOver)

	table, _ = dealWithAMatch(h.t, addr)
	asked, _ := askFor(table[1], table[0].want(protocol.Turn).Room)
	table[0].naming("suggest", asked)
	table[1].skipTo(protocol.Resolve)
	h.keys.Tickets = []string{table[1].joined.Ticket}
}

// writeBoards returns a board with every type of clue, which has versions. It also fills the bin.
func (h *household) writeBoards(night string) (variety string) {
	ask[any](h.host, "DELETE /api/library/"+houseQuizID, nil)
	ask[any](h.host, "DELETE /api/bin/"+houseQuizID, nil)
	copied := ask[web.Ref](h.host, "POST /api/library", web.Creating{CopyOf: night}).ID
	ask[any](h.host, "DELETE /api/library/"+copied, nil)

	hold := func(file []byte) string { return ask[library.Held](h.host, "POST /api/media", file).ID }
	tone, err := os.ReadFile("../window/testdata/tone.mp3")
	must(h.t, err)
	variety = ask[web.Ref](h.host, "POST /api/library", web.Creating{Kind: "quiz"}).ID
	for draft := range 3 { // The earlier drafts each have a picture that only their version uses.
		board := varietyBoard(hold(numberedPicture(h.t, draft).Data), hold(tone))
		edit := library.Edit{Revision: 1 + draft, Author: "editor", Body: encode(h.t, board), Milestone: true}
		ask[any](h.host, "PUT /api/library/"+variety, edit)
	}
	return variety
}

// varietyBoard has clocks so long that no test meets their end.
func varietyBoard(picture, sound string) *content.Board {
	board := &content.Board{Name: "Variété <b>ночь</b> 🎲", Settings: content.DefaultSettings()}
	settings := &board.Settings
	settings.BuzzSeconds, settings.AnswerSeconds, settings.FinalSeconds = 600, 600, 600
	settings.BallparkSeconds, settings.TypingSeconds, settings.Extras.CallSeconds = 600, 600, 0
	settings.LockoutMillis, settings.Currency, settings.Look = 0, "€", "circus"
	at := func(round, column, row int) content.Slot { return content.Slot{Round: round, Column: column, Row: row} }
	for round := range 2 {
		board.Category(at(round, 0, 0)).Title = "Rivers"
		for row, river := range []string{"Zambezi", "Danube", "Mekong", "Amazon", "Volga"} {
			*board.Clue(at(round, 0, row)) = content.Clue{Question: words("River " + river[:2] + "…"), Answer: words(river)}
		}
	}
	board.Clue(at(1, 0, 4)).Wager, board.Clue(at(1, 0, 3)).CustomValue = true, 750
	board.Category(at(0, 1, 0)).Title, board.Category(at(1, 1, 0)).Title = "All sorts", "Pairs"
	for row, clue := range []content.Clue{
		{Question: content.Side{Medium: content.Image, Media: picture, TopCaption: "What shade?"}, Reveal: content.Blur},
		{Question: content.Side{Medium: content.Audio, Media: sound}},
		{Question: words("Keys on a piano"), Ballpark: new(88.0)},
		{Question: words("Between black and white"), Everyone: true},
	} {
		clue.Answer = words([]string{"Grey", "A tone", "88", "Grey"}[row])
		*board.Clue(at(0, 1, row)) = clue
	}
	board.Category(at(1, 1, 0)).TwoPart = true
	*board.Clue(at(1, 1, 0)) = content.Clue{
		Question: words("On the table"), Answer: words("Salt and pepper"),
		Parts: [2]content.Part{{Label: "White", Text: "Salt"}, {Label: "Black", Text: "Pepper"}},
	}
	board.Finals[0].Title = "Peaks"
	board.Finals[0].Clue = content.Clue{Question: words("The highest of all"), Answer: words("Mount Everest")}
	return board
}
