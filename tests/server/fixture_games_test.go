package server

import (
	"fmt"
	"slices"
	"time"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/room"
	"parlor/backend/web"
)

// finishGames plays several in the room that is open.
func (h *household) finishGames(variety string) {
	ada, bo := h.join("Ada"), h.join("Bo")
	h.do(h.host, "testBuzzers", rules.TestBuzzers{On: true})
	h.do(h.host, "testBuzzers", rules.TestBuzzers{})
	h.playTo(rules.Settled)
	h.undo()
	h.playTo(rules.Picking)
	h.do(h.host, "putBack", rules.PutBack{Slot: wordClue})
	h.do(h.host, "adjust", rules.Adjust{Seat: bo.seat(), Amount: -50})
	h.do(h.host, "setPicker", rules.SetPicker{Seat: ada.seat()})
	h.playTo(rules.Podium)

	// Nobody buzzes in time, and the tie is broken.
	h.do(h.host, "room.again", nil)
	h.configure(func(s *content.Settings) { s.BuzzSeconds = 1 })
	h.playTo(rules.Racing)
	h.await(func() bool { return h.phase() == rules.TimeUp })
	h.configure(func(s *content.Settings) { s.BuzzSeconds = 0 })
	h.do(h.host, "endGame", nil)
	h.do(h.host, "breakTie", nil)
	h.playTo(rules.Answering)
	h.rule(true)
	h.playTo(rules.Podium)

	h.join("Cy")
	h.join("Zoë 🦉")
	gone := h.join("Passer-by")
	h.phones = h.phones[:len(h.phones)-1]
	h.changeBoard(variety)
	h.do(h.host, "room.remove", room.Remove{Seats: []engine.Seat{gone.seat()}})
	h.configure(func(s *content.Settings) { allExtras(s); s.Extras.CallSeconds = 1 })
	h.do(h.host, "showSecrets", nil)
	h.playTo(rules.Podium)

	h.changeBoard(variety)
	h.configure(func(s *content.Settings) { s.NoPhones = true })
	h.playTo(rules.Reading)
	h.do(h.host, "giveFloor", rules.GiveFloor{Seat: bo.seat()})
	h.rule(false)
	h.do(h.host, "award", rules.Award{Seat: ada.seat(), Right: true})
	h.do(h.host, "endGame", nil)
}

// leaveGamesUnfinished stops each at another point, and ends with a rehearsal in front of a lobby.
func (h *household) leaveGamesUnfinished(night, variety string) {
	h.changeBoard(variety)
	h.formTeams()
	h.playTo(rules.Standings)
	h.do(h.join("Latecomer"), "joinTeam", rules.JoinTeam{Team: h.host.desk().Contestants[0].Seat})
	h.playTo(rules.Wagering)
	h.keepRoom(h.cohost().token)

	h.openRoom(web.PlayRequest{ID: variety}, "Di", "Eli", "Flo", "Gus")
	h.configure(allExtras)
	h.playTo(rules.Standings)
	h.playTo(rules.Settled)
	h.playTo(rules.Answering)
	h.keepRoom("")

	h.openRoom(web.PlayRequest{ID: night}, "Hal", "Ida")
	h.playTo(rules.FinalClue)
	h.do(h.phones[0], "answer", rules.Answer{Text: "K2"})
	h.do(h.host, "room.door", room.SetDoor{Locked: true})
	h.keepRoom("")

	h.openRoom(web.PlayRequest{ID: night}, "Jo")
	h.do(h.host, "room.seat", room.SeatLocal{Name: "Kit", Key: "KeyK"})
	h.do(h.host, "room.door", room.SetDoor{Approve: true})
	h.join("Waiting")
	h.keepRoom("")
	for _, phone := range h.phones {
		must(h.t, phone.conn.Close())
	}
	h.phones = nil
	h.await(func() bool { return !ask[[]room.Summary](h.host, "GET /api/rooms", nil)[0].Company })

	h.openRoom(web.PlayRequest{ID: variety, Rehearsal: true})
	h.do(h.host, "room.seat", room.SeatLocal{Name: "Stand-in"})
	h.playTo(rules.Settled)
	h.keepRoom("")
}

func (h *household) formTeams() {
	h.do(h.host, "setLineup", rules.Lineup{Teams: rules.Chosen, Size: 3})
	h.do(h.host, "dealTeams", rules.DealTeams{Count: 3})
	h.do(h.host, "dealTeams", rules.DealTeams{Count: 2})
	h.do(h.host, "renameTeam", rules.RenameTeam{Team: h.host.desk().Contestants[0].Seat, Name: "Night Shift"})
	h.do(h.phones[0], "foundTeam", rules.FoundTeam{Name: "Larks"})
	for _, phone := range h.phones {
		h.do(phone, "takePen", nil)
	}
}

func allExtras(s *content.Settings) {
	extras := &s.Extras
	extras.CheatSheet, extras.Callouts, extras.Sandbag, extras.Bait = true, true, true, true
	extras.Rivals, extras.PowerUps = true, true
}

func (h *household) configure(change func(*content.Settings)) {
	settings := h.host.desk().Settings
	change(&settings)
	h.do(h.host, "configure", rules.Configure{Settings: settings})
}

func (h *household) undo() {
	h.host.send(room.Up{Type: room.UpDo, ID: "undo", Name: "undo", Prompt: h.host.room().Desk.Undo.Prompt})
	want(h.t, "the refusal to undo", h.host.reply().Error, nil)
	h.catchUp()
}

func (h *household) changeBoard(id string) {
	ask[any](h.host, "POST /api/rooms", web.PlayRequest{ID: id, Room: h.room})
	h.catchUp()
}

func (h *household) openRoom(request web.PlayRequest, guests ...string) {
	h.room, h.phones = ask[web.Ref](h.host, "POST /api/rooms", request).ID, nil
	h.host.connect(h.room)
	h.tv.connect("").catchUp()
	h.catchUp()
	for _, name := range guests {
		h.join(name)
	}
}

func (h *household) keepRoom(cohost string) {
	keys := roomKeys{ID: h.room, Cohost: cohost}
	for _, phone := range h.phones {
		keys.Phones = append(keys.Phones, phone.token)
	}
	h.keys.Rooms = slices.Insert(h.keys.Rooms, 0, keys)
}

func (h *household) await(done func() bool) {
	h.t.Helper()
	for began := time.Now(); !done(); h.catchUp() {
		want(h.t, "waited in vain in phase "+string(h.phase()), time.Since(began) > patience, false)
	}
}

// playTo has everyone do what their screen offers, until the game next comes to that phase.
func (h *household) playTo(phase rules.Phase) {
	h.t.Helper()
	for range 500 {
		for _, phone := range h.phones {
			h.write(phone)
			h.scheme(phone)
		}
		if h.phase() != phase {
			h.hostOn()
		}
		if h.phase() == phase {
			return
		}
	}
	h.t.Fatalf("the game is in phase %s, and never came to %s", h.phase(), phase)
}

// offer sends a command that the rules may refuse: a card that clashes, say, or a step that a clock holds up.
func (h *household) offer(d *device, name string, args any) {
	_ = d.try(name, args)
	h.catchUp()
}

func (h *household) hostOn() {
	desk := h.host.desk()
	keen := slices.DeleteFunc(slices.Clone(h.phones), func(phone *device) bool { return phone.phone().Buzzer == nil })
	switch {
	case desk.TV.Phase == rules.Racing && len(keen) > 0:
		h.races++
		h.buzz(keen[h.races%len(keen)])
		late := keen[(h.races+1)%len(keen)]
		late.send(room.Up{Type: room.UpPress, Stamp: late.stamp()})
	case desk.TV.Phase == rules.Answering && desk.Can.Rule != nil:
		if h.rulings++; h.rulings%5 == 0 || len(desk.Can.Parts) > 0 {
			h.offer(h.host, "reveal", nil)
		}
		if h.rulings%7 == 0 && desk.Can.Dismiss {
			h.offer(h.host, "dismiss", nil)
		} else {
			h.offer(h.host, "rule", rules.Rule{Right: h.rulings%3 > 0})
		}
	case desk.Can.Judge && len(desk.Answers) > 0 && desk.Answers[0].Verdict == rules.Unjudged:
		first, last := desk.Answers[0].Guests[0].Seat, desk.Answers[len(desk.Answers)-1].Guests[0].Seat
		h.do(h.host, "judge", rules.Judge{Seat: first, Right: true})
		h.do(h.host, "hideAnswer", rules.HideAnswer{Seat: last, Hidden: true})
		h.offer(h.host, "judgeRest", nil)
	default:
		name, args := hostsWayOn(desk)
		h.offer(h.host, name, args)
	}
}

func (h *household) write(phone *device) {
	switch view := phone.phone(); {
	case view.Writing != nil && view.Writing.Open && view.Writing.Text == "":
		if view.Pen != nil {
			h.offer(phone, "takePen", nil)
		}
		h.offer(phone, "answer", rules.Answer{Text: fmt.Sprint(80 + 3*slices.Index(h.phones, phone))})
	case view.Wager != nil && view.Wagered == nil:
		amounts := []rules.Points{view.Wager.High / 2}
		if view.Final != nil && len(view.Final.Topics) == 2 {
			amounts = append(amounts, view.Wager.High/4)
		}
		h.offer(phone, "wager", rules.Wager{Amounts: amounts})
	}
}

// scheme uses the extras.
func (h *household) scheme(phone *device) {
	drawer := phone.phone().Drawer
	if drawer == nil {
		return
	}
	var rival engine.Seat
	if len(drawer.Rivals) > 0 {
		rival = drawer.Rivals[0].Seat
	}
	if i := slices.IndexFunc(drawer.Sheet, func(clue rules.SheetClue) bool { return clue.Up }); i >= 0 {
		h.offer(phone, "peek", rules.Peek{Slot: drawer.Sheet[i].Slot})
	}
	if drawer.Betting != nil {
		h.offer(phone, "back", rules.Back{Seat: rival, Amount: drawer.Betting.High})
	}
	if drawer.MayPlay && len(drawer.Hand) > 0 {
		h.offer(phone, "playCard", rules.PlayCard{Card: drawer.Hand[0], Target: rival})
	}
	if drawer.MayBait && phone == h.phones[1] {
		h.offer(phone, "bait", rules.Bait{Slot: content.Slot{Row: 1}})
	}
	if drawer.MaySandbag && phone == h.phones[2] && h.phase() == rules.Picking {
		h.offer(phone, "sandbag", rules.Sandbag{Armed: true})
	}
	if len(drawer.Suspects) > 0 && phone != h.phones[0] && h.races%2 == 0 {
		h.offer(phone, "callOut", rules.CallOut{Seat: drawer.Suspects[0].Seat, Slot: drawer.Last.Slot})
	}
}
