package rules

import (
	"cmp"
	"slices"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
)

const (
	maxBuzzesListed = 20
	maxLinesListed  = 8
)

// HostView is the control panel. Wagers stay secret from the host too, until their reveal.
type HostView struct {
	// TV is what the room sees.
	TV       TVView           `json:"tv"`
	Prompt   engine.Prompt    `json:"prompt"`
	Settings content.Settings `json:"settings"`
	// Contestants are everyone, leaders first.
	Contestants []ContestantView `json:"contestants"`
	// Members are the players of a team game.
	Members   []MemberView `json:"members,omitzero"`
	CluesLeft int          `json:"cluesLeft"`
	// YouTube lists the board's clips, in the lobby.
	YouTube []YouTubeClip `json:"youTube,omitzero"`
	// WagerClues are the round's; PutBack are the clues that can go back on the board.
	WagerClues []content.Slot `json:"wagerClues,omitzero"`
	PutBack    []content.Slot `json:"putBack,omitzero"`
	// Card is the clue at hand or the Final, with its answer.
	Card *Card `json:"card,omitzero"`
	// Order is the last race, and Early those who jumped its start.
	Order []Buzz         `json:"order,omitzero"`
	Early []engine.Guest `json:"early,omitzero"`
	// Answers are those typed, equal ones together, once the writing is over.
	Answers []AnswerGroup `json:"answers,omitzero"`
	// Spare are the clues that a tie can be broken with.
	Spare []SpareClue `json:"spare,omitzero"`
	// Ledger is the last few changes of score, newest first.
	Ledger []LedgerView `json:"ledger,omitzero"`
	// SecretsShown is set once a host has asked for the Secrets.
	SecretsShown bool         `json:"secretsShown,omitzero"`
	Secrets      []Confession `json:"secrets,omitzero"`
	Can          Can          `json:"can"`
}

// Can is what the host may do now.
type Can struct {
	Next        *NextStep     `json:"next,omitzero"`
	Rule        *Stakes       `json:"rule,omitzero"`
	Pick        bool          `json:"pick,omitzero"`
	SetPicker   bool          `json:"setPicker,omitzero"`
	OpenBuzzers bool          `json:"openBuzzers,omitzero"`
	Dismiss     bool          `json:"dismiss,omitzero"`
	Reveal      bool          `json:"reveal,omitzero"`
	AddTime     bool          `json:"addTime,omitzero"`
	Judge       bool          `json:"judge,omitzero"`
	EndRound    bool          `json:"endRound,omitzero"`
	EndGame     bool          `json:"endGame,omitzero"`
	TestBuzzers bool          `json:"testBuzzers,omitzero"`
	BreakTie    bool          `json:"breakTie,omitzero"`
	Media       []MediaAction `json:"media,omitzero"`
	// Award is there if any contestant can be ruled on by hand.
	Award *Stakes `json:"award,omitzero"`
	// Parts are those of a two-part clue that can be ruled on, while there is a choice.
	Parts    []PartStakes `json:"parts,omitzero"`
	Convict  bool         `json:"convict,omitzero"`
	TakeDibs bool         `json:"takeDibs,omitzero"`
}

// PartStakes are those of one part.
type PartStakes struct {
	Stakes
	Part int `json:"part"`
}

// Stakes are what a ruling would win and cost. In the Final they are secret, and absent.
type Stakes struct {
	Gain Points `json:"gain,omitzero"`
	Loss Points `json:"loss,omitzero"`
}

// ContestantView is a contestant, and what the host may do for them.
type ContestantView struct {
	SeatView
	// Pressed is their time in the last race.
	Pressed   *engine.Millis `json:"pressed,omitzero"`
	GiveFloor bool           `json:"giveFloor,omitzero"`
	Wager     *WagerRange    `json:"wager,omitzero"`
	Answer    bool           `json:"answer,omitzero"`
	Award     bool           `json:"award,omitzero"`
}

// Card is both sides of a clue.
type Card struct {
	Question Face       `json:"question"`
	Answer   Face       `json:"answer"`
	Parts    []PartView `json:"parts,omitzero"`
	Target   *Figure    `json:"target,omitzero"`
}

// AnswerGroup is those who wrote the same thing.
type AnswerGroup struct {
	Text    string         `json:"text"`
	Guests  []engine.Guest `json:"guests"`
	Likely  bool           `json:"likely,omitzero"`
	Verdict Verdict        `json:"verdict"`
	Hidden  bool           `json:"hidden,omitzero"`
}

// SpareClue is a clue by its name.
type SpareClue struct {
	Slot content.Slot `json:"slot"`
	Name string       `json:"name"`
}

// LedgerView is a change of score.
type LedgerView struct {
	Name   string `json:"name"`
	Amount Points `json:"amount"`
	Reason Reason `json:"reason"`
}

func (v *viewing) host(tv TVView) HostView {
	view := HostView{
		TV: tv, Prompt: v.prompt, Settings: v.settings(), Contestants: v.contestantViews(),
		CluesLeft: v.cluesLeft(), Card: v.card(), Answers: v.answerGroups(), Spare: v.spareClues(),
		Ledger: v.lastLines(), Can: v.can(), Members: v.memberViews(),
		SecretsShown: v.extras.shown, Secrets: v.confessions(),
	}
	if v.phase == Lobby {
		view.YouTube = v.youTubeClips()
	}
	for _, at := range v.board.Slots(v.round) {
		if v.board.Clue(at).Wager {
			view.WagerClues = append(view.WagerClues, at)
		}
		if v.mayPutBack(at) && !v.live.Paused {
			view.PutBack = append(view.PutBack, at)
		}
	}
	for _, press := range v.presses[:min(maxBuzzesListed, len(v.presses))] {
		buzz := v.buzzOf(press)
		buzz.Suspect = press.Suspect
		view.Order = append(view.Order, buzz)
	}
	view.Early = v.guests(v.live.Early[:min(maxBuzzesListed, len(v.live.Early))])
	return view
}

func (v *viewing) can() Can {
	can := Can{SetPicker: v.inRound(), EndGame: v.mayEndGame()}
	if v.live.Paused {
		return can
	}
	can.Next, can.Pick, can.Judge = v.nextStep(), v.phase == Picking && !v.awaitsCalls(), v.judging()
	can.Convict, can.TakeDibs = v.mayConvict(), v.phase == Offering
	can.OpenBuzzers, can.Dismiss, can.Reveal = v.mayOpenBuzzers(), v.mayDismiss(), v.mayReveal()
	can.AddTime, can.EndRound, can.BreakTie = v.timer != nil, v.mayEndRound(), v.mayBreakTie()
	can.TestBuzzers, can.Media = v.phase == Lobby && !v.settings().NoPhones, v.mediaActions()
	if slices.ContainsFunc(v.contestants, func(c *contestant) bool { return v.mayAward(c.Seat) }) {
		can.Award = new(v.stakes(0))
	}
	if v.mayRule() {
		can.Rule = new(v.stakes(v.clue.openPart(0)))
		if v.clue.openPart(0) != v.clue.openPart(1) {
			can.Parts = []PartStakes{{v.stakes(0), 0}, {v.stakes(1), 1}}
		}
	} else if v.awaitsVerdict() {
		can.Rule = &Stakes{}
	}
	return can
}

func (v *viewing) contestantViews() []ContestantView {
	views := make([]ContestantView, len(v.ranked))
	for i, standing := range v.ranked {
		seat := standing.Seat
		view := ContestantView{SeatView: v.seatView(seat)}
		if at, ok := v.pressed[seat]; ok {
			view.Pressed = &v.presses[at].After
		}
		if !v.live.Paused {
			view.GiveFloor, view.Wager, view.Answer = v.mayHaveFloor(seat), v.wagerRange(v.bySeat[seat]), v.mayAnswerFor(seat)
			view.Award = v.mayAward(seat)
		}
		views[i] = view
	}
	return views
}

func (v *viewing) card() *Card {
	var clue content.Clue
	switch {
	case v.clue != nil && v.clue.slot != nil:
		clue = *v.board.Clue(*v.clue.slot)
	case v.inFinal() && v.phase != FinalWager:
		clue = v.finalPart().Clue
	default:
		return nil
	}
	card := &Card{Question: *v.question(&clue), Answer: *v.face(answerOf(&clue)), Parts: v.parts(true)}
	if v.inBallpark() {
		card.Target = new(figureOf(v.target()))
	}
	card.Question.Link, card.Answer.Link = clue.Question.Link, clue.Answer.Link
	return card
}

func (v *viewing) answerGroups() []AnswerGroup {
	if !v.judging() && v.phase != FinalReveal && (v.phase != Settled || v.clue.kind != Everyone) {
		return nil
	}
	return v.groupAnswers()
}

// groupAnswers lists the commonest answers first, in an order that rulings do not change.
func (v *viewing) groupAnswers() (groups []AnswerGroup) {
	type sameness struct {
		key     string
		paper   Seat    // What is on paper cannot be compared.
		verdict Verdict // It differs only where the host ruled on an empty answer, or entered one afterwards.
	}
	index := map[sameness]int{}
	for _, c := range v.writers() {
		response := v.response(c.Seat)
		same := sameness{key: answerKey(response.text), verdict: response.verdict()}
		if response.onPaper {
			same.paper = c.Seat
		}
		if _, seen := index[same]; !seen {
			index[same] = len(groups)
			groups = append(groups, AnswerGroup{
				Text: response.text, Likely: v.likely(response.text), Verdict: same.verdict, Hidden: response.hidden,
			})
		}
		groups[index[same]].Guests = append(groups[index[same]].Guests, c.Guest)
	}
	slices.SortStableFunc(groups, func(a, b AnswerGroup) int { return cmp.Compare(len(b.Guests), len(a.Guests)) })
	return groups
}

func (v *viewing) spareClues() (spare []SpareClue) {
	if !v.mayBreakTie() {
		return nil
	}
	for round := range content.MaxRounds {
		for _, at := range v.board.Slots(round) {
			if _, played := v.played[at]; !played {
				spare = append(spare, v.spareClue(at))
			}
		}
	}
	return spare
}

func (v *viewing) lastLines() (lines []LedgerView) {
	for _, line := range slices.Backward(v.ledger) {
		if who := v.guest(line.Seat); who != nil {
			lines = append(lines, LedgerView{Name: who.Name, Amount: line.Amount, Reason: line.Reason})
		}
		if len(lines) == maxLinesListed {
			break
		}
	}
	return lines
}
