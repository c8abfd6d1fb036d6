package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"parlor/backend/api"
	"parlor/backend/games/quiz/content"
	"parlor/backend/library"
	"parlor/backend/room"
	"parlor/backend/store"
	"parlor/backend/web"
)

var toAssistants = store.Access{AI: true}

func paths(notes []library.Note) (all []string) {
	for _, note := range notes {
		all = append(all, note.Path)
	}
	return all
}

func TestAnAssistantWritesABoardAndMendsItsProblems(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	a := p.assistant()
	made := a.must("create_board", defined(`{"name": " The nineties ", "settings": {"currency": "€"},
		"rounds": [{"categories": [{"title": "Toys", "clues": [{"question": {"text": "An egg to feed"}}]}]}]}`))
	const answer = "/rounds/0/categories/0/clues/0/answer"
	want(t, "the problems", paths(made.Problems), []string{answer})
	want(t, "its marks", []any{made.Name, made.Access, made.Assisted.By, made.Assisted.Created},
		[]any{"The nineties", toAssistants, "Muse", true})
	want(t, "the problems in a list", a.must("list_games", nil).Games[0].Problems, made.Problems)

	a.wantRefused("update_game", edit(made.ID, "replace", answer+"/text", "Tamagotchi"), "set it with add")
	mended := a.must("update_game", edit(made.ID, "add", answer, object{"text": "Tamagotchi"}))
	want(t, "once mended", []int{len(mended.Problems), len(mended.Changes), mended.Revision}, []int{0, 1, 2})
	var board content.Board
	must(t, json.Unmarshal(a.must("get_game", api.Ref{ID: made.ID}).Definition, &board))
	usual := content.DefaultSettings()
	usual.Currency = "€"
	want(t, "the settings", board.Settings, usual)

	a.wantRefused("update_game", object{"id": made.ID, "revision": 1, "definition": object{"name": "Late"}}, "revision 2")
	want(t, "a second of that name", a.must("create_board", defined(`{"name": "The nineties"}`)).Name, "The nineties (2)")
	want(t, "a copy", a.must("copy_game", api.Ref{ID: made.ID}).Name, "The nineties (copy)")
	want(t, "the log", p.calls()[:2], []string{"Muse copy_game The nineties (copy)", "Muse create_board The nineties (2)"})
}

func TestWhatDoesNotFitTheSchemaIsRefusedByItsPlace(t *testing.T) {
	t.Parallel()
	a := newParty(t, boardFile(t, lastClue), nil).assistant()
	id := a.must("create_board", defined(`{}`)).ID
	doubling := slices.Repeat([]object{{"op": "copy", "from": "/rounds", "path": "/rounds/-"}}, 40)
	for _, c := range []struct {
		tool      string
		arguments any
		words     string
	}{
		{"create_board", nil, "definition"},
		{"create_board", defined(`{"rounds": [{"categories": [{}, {}, {}, {}, {}, {}, {}]}]}`), "at /rounds/0/categories: "},
		{"create_board", defined(`{"finals": [{"clue": {"question": "Plain"}}]}`), "at /finals/0/clue/question: "},
		{"create_board", defined(`{"name": "` + strings.Repeat("x", 1001) + `"}`), "up to 1000"},
		{"create_hunt", defined(`{"quiz": [{"q": "Which?", "o": ["This", "That"]}]}`), `missing properties: ["a"]`},
		{"create_theme", defined(`{"suspects": [{"id": "a", "name": "A"}]}`), "6 suspects"},
		{"get_game", object{"id": 5}, "at /id"},
		{"update_game", api.Ref{ID: id}, "Give a definition"},
		{"update_game", object{"id": id, "access": object{"ai": true}}, "access"},
		{"update_game", edit(id, "add", "/finals/-", object{"titel": "x"}), "at /finals/0: "},
		{"update_game", edit(id, "add", "/rounds/9/categories", nil), "No edit was made"},
		{"update_game", edit(id, "replace", "", []int{1}), "does not fit"},
		{"update_game", object{"id": id, "edits": doubling}, "No edit was made"},
	} {
		a.wantRefused(c.tool, c.arguments, c.words)
	}
	want(t, "the revisions", []int{len(a.must("list_games", nil).Games), a.must("get_game", api.Ref{ID: id}).Revision},
		[]int{1, 1})
}

func TestEveryBundledDocumentFitsItsSchema(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	a := p.assistant()
	for _, entry := range ask[[]library.Entry](p.host, "GET /api/library", nil) {
		p.open(entry.ID, toAssistants)
		game := a.must("get_game", api.Ref{ID: entry.ID})
		same := a.must("update_game", object{"id": entry.ID, "definition": game.Definition})
		want(t, "the revision of "+entry.Name, []any{same.Revision, same.Assisted}, []any{game.Revision, (*api.Mark)(nil)})
		want(t, "the problems of its copy", a.must("copy_game", api.Ref{ID: entry.ID}).Problems, game.Problems)
	}
}

func TestAClosedGameDoesNotExistForAnAssistant(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	a, id := p.assistant(), p.newest("quiz")
	wantHidden := func() {
		t.Helper()
		want(t, "the games", len(a.must("list_games", nil).Games), 0)
		for _, tool := range []string{"get_game", "get_game_status", "copy_game", "hand_back_game"} {
			want(t, tool, a.use(tool, api.Ref{ID: id}).body, a.use(tool, api.Ref{ID: "nothing"}).body)
			a.wantRefused(tool, api.Ref{ID: id}, "no such game")
		}
		a.wantRefused("update_game", edit(id, "add", "/name", "Mine"), "no such game")
		want(t, "whether the activity names it", strings.Contains(string(a.use("get_activity", nil).body), id), false)
	}
	p.open(id, toScripts)
	wantHidden()
	p.open(id, store.Access{API: true, AI: true})
	want(t, "the stage", a.must("get_game_status", api.Ref{ID: id}).Stage, api.Lobby)
	want(t, "the access of a copy",
		a.must("hand_back_game", api.Ref{ID: a.must("copy_game", api.Ref{ID: id}).ID}).Access, store.Access{})
	want(t, "what is handed back", a.must("hand_back_game", api.Ref{ID: id}).Access, toScripts)
	wantHidden()
}

func TestTheOwnersVersionOutlastsAnyNumberOfAnAssistants(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	a, id := p.assistant(), p.newest("quiz")
	path := "/api/library/" + id
	own := ask[library.Opened](p.host, "GET "+path, nil)
	p.open(id, toAssistants)
	for n := range store.MaxVersions + 3 {
		changed := a.must("update_game",
			object{"id": id, "definition": object{"name": fmt.Sprint("Take ", n), "rounds": nil}})
		want(t, "whether it created it", changed.Assisted.Created, false)
	}
	versions := ask[[]library.Version](p.host, "GET "+path+"/versions", nil)
	last := versions[len(versions)-1]
	want(t, "the marks", []any{versions[0].By, versions[0].Assisted, last.Assisted}, []any{"Muse", true, false})
	want(t, "once restored", ask[library.Opened](p.host, fmt.Sprint("POST ", path, "/versions/", last.Revision),
		nil).Body, own.Body)
	want(t, "the mark on that", ask[[]library.Version](p.host, "GET "+path+"/versions", nil)[0].Assisted, false)
}

func TestAHuntIsHeldToTheEditorsRules(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	a := p.assistant()
	made := a.must("create_hunt", defined(`{"settings": {"time_limit_sec": 5}, "stations": [
		{"id": "oak", "lat": 50, "lng": 14, "task": "<b>Count</b><script>x</script>", "answers": ["3"]},
		{"title": "The well", "task": "Listen", "answers": ["plop"], "picture": "well.jpg"}]}`))
	want(t, "what was adjusted", paths(made.Adjusted), []string{"/settings/time_limit_sec", "/stations/0/task"})
	want(t, "the problems", paths(made.Problems),
		[]string{"/stations/1/lat", "/stations/1/picture", "/settings/final/answers"})
	o := outing{p, made.ID}
	want(t, "whether its link is off", o.visitAs(p.host).Post.Closed, true)
	p.openOuting(made.ID)
	refusal := ask[room.Visited](o.signIn("Ada", ""), "POST /api/hunt/visit",
		room.Visit{Orders: []room.Order{order(t, "start", nil)}})
	want(t, "whether it can be started", strings.Contains(refusal.Receipts[0].Error.Message, "not ready"), true)

	before, _ := o.definition()
	renamed := a.must("update_game", edit(made.ID, "replace", "/stations/0/id", "elm"))
	want(t, "the stations that went", renamed.DroppedStations, []string{"oak"})
	a.must("update_game", object{"id": made.ID, "definition": object{"stations": []object{{"id": "s1"}}}})
	after, _ := o.definition()
	want(t, "the code on a printed card", after.Stations[0].Code, before.Stations[1].Code)
	replaced := a.must("update_game", edit(made.ID, "replace", "/stations/0", object{"title": "Another place"}))
	want(t, "the station that a new one replaces", replaced.DroppedStations, []string{"s1"})

	ask[any](p.host, "DELETE /api/library/"+made.ID, nil)
	want(t, "what the log keeps of a hunt that is shredded", p.calls(), []string{"You made the key Muse"})
}

func TestPicturesCannotBeSentOrTakenAway(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	a := p.assistant()
	p.open(sampleHuntID, toAssistants)
	hunt, _ := outing{p, sampleHuntID}.definition()
	picture, ref := hunt.Pictures[0], api.Ref{ID: sampleHuntID}
	want(t, "the first name", a.must("get_game", ref).Pictures[0], picture.Name)
	want(t, "the problems", a.must("update_game", edit(ref.ID, "add", "/stations/0/picture", picture.Name)).Problems,
		[]library.Note{})

	a.wantRefused("update_game", edit(ref.ID, "remove", "/pictures/0", nil), "Only people")
	a.wantRefused("create_hunt", object{"definition": object{"pictures": []any{picture}}}, "Only people")
	borrowed := `{"finals": [{"clue": {"question": {"medium": "image", "media": "` + picture.Media + `"}}}]}`
	a.wantRefused("create_board", defined(borrowed), "Only people")
	a.request("POST /api/media", []byte("GIF89a")).wantRefusal(t, http.StatusUnauthorized, "not signed in")
}

func TestTheCapsSayWhoCanLiftThem(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	a, held := p.assistant(), len(ask[[]library.Entry](p.host, "GET /api/library", nil))
	p.limit(nil, func(b *api.Bounds) { b.Games, b.Stations = held+1, 1 })
	a.wantRefused("create_hunt", defined(`{"stations": [{}, {}]}`), "up to 1 stations. Only Parlor's owner")
	p.open(sampleHuntID, toAssistants)
	a.wantRefused("copy_game", api.Ref{ID: sampleHuntID}, "up to 1 stations")
	a.wantRefused("update_game", edit(sampleHuntID, "add", "/stations/-", object{}), "up to 1 stations")
	a.must("update_game", edit(sampleHuntID, "add", "/name", "What exists stays"))

	deck := a.must("create_deck", defined(`{"questions": [{"text": "Why __?"}], "answers": ["Tea", "tea"]}`))
	want(t, "the deck", []any{paths(deck.Problems), deck.Allowance.Creations}, []any{[]string{"/answers/1", ""}, 0})
	a.wantRefused("copy_game", api.Ref{ID: deck.ID}, fmt.Sprint(held+1, " games"))
}

func TestTheObviousEditsOfABoardDoWhatTheySay(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	a := p.assistant()
	clue := object{"question": object{"text": "Why?"}, "answer": object{"text": "So"}}
	category := object{"title": "Toys", "clues": []any{clue}}
	round := object{"categories": []any{category}}
	id := a.must("create_board", object{"definition": object{"rounds": []any{round}}}).ID
	a.must("update_game", edit(id, "add", "/rounds/0/categories/0/clues/-", clue))
	a.must("update_game", edit(id, "add", "/rounds/0/categories/-", category))
	a.must("update_game", edit(id, "add", "/rounds/-", round))
	want(t, "the advice", paths(a.must("update_game", edit(id, "add", "/rounds/-", round)).Advice),
		[]string{"/thirdRound"})
	want(t, "a bad clock", paths(a.must("update_game", edit(id, "add", "/settings/buzzSeconds", -4)).Problems),
		[]string{"/settings"})
	a.must("update_game", object{"id": id, "definition": object{"settings": object{"buzzSeconds": nil, "currency": nil}}})
	board := ask[struct{ Body content.Board }](p.host, "GET /api/library/"+id, nil).Body
	want(t, "the board", []any{len(board.Slots(0)), len(board.Slots(1)), board.Settings},
		[]any{3, 1, content.DefaultSettings()})

	ask[any](p.host, "POST /api/rooms", web.PlayRequest{ID: id})
	advice := a.must("update_game", edit(id, "add", "/name", "Too late")).Advice[0].Message
	want(t, "whether it is told of the lobby", strings.Contains(advice, "press Play on it again"), true)
}

func TestADeckCannotPassForAnotherAndAThemeKeepsNoStrayPassage(t *testing.T) {
	t.Parallel()
	a := newParty(t, boardFile(t, lastClue), nil).assistant()
	id := a.must("create_deck", defined(`{"key": "base", "extends": ["nope"], "answers": ["Tea"]}`)).ID
	deck := a.must("get_game", api.Ref{ID: id})
	want(t, "whether it has that key", strings.Contains(string(deck.Definition), `"base"`), false)
	want(t, "whether it lacks its variant", strings.Contains(deck.Problems[0].Message, "no variant"), true)

	var rooms []object
	for n := range 9 {
		rooms = append(rooms, object{"id": fmt.Sprint("r", n), "name": fmt.Sprint("Room ", n)})
	}
	want(t, "the theme's problems", len(a.must("create_theme", object{"definition": object{"rooms": rooms}}).Problems), 0)
}
