package rules

import (
	"slices"
	"strings"

	"parlor/backend/engine"
)

// maxAnswer is the most characters of a typed answer that count.
const maxAnswer = 120

// Verdict is the host's ruling on a typed answer.
type Verdict string

// The verdicts.
const (
	Unjudged Verdict = "unjudged"
	Right    Verdict = "right"
	Wrong    Verdict = "wrong"
)

func verdictOf(right bool) Verdict {
	if right {
		return Right
	}
	return Wrong
}

// response is what one contestant wrote, and what became of it.
type response struct {
	text    string
	given   bool
	right   *bool // nil until judged
	hidden  bool  // from the TV
	settled bool  // revealed and paid
	onPaper bool  // in a game without phones
}

// verdict counts an empty answer as wrong, unless the host says otherwise.
func (r *response) verdict() Verdict {
	switch {
	case r.right != nil:
		return verdictOf(*r.right)
	case r.text == "" && !r.onPaper:
		return Wrong
	}
	return Unjudged
}

func (s *State) writing() bool { return s.phase == FinalClue || s.phase == Typing }

func (s *State) judging() bool { return s.phase == FinalJudge || s.phase == Judging }

// responses are those to the Final or to the clue at hand. They are nil if nothing is typed.
func (s *State) responses() map[Seat]*response {
	switch {
	case s.clue != nil:
		return s.clue.responses
	case s.phase == FinalClue || s.phase == FinalJudge || s.phase == FinalReveal:
		return s.final.responses
	}
	return nil
}

// response returns nil for someone who has nothing to type.
func (s *State) response(seat Seat) *response {
	if s.bySeat[seat] == nil {
		return nil
	}
	return s.responses()[seat]
}

// writers are the contestants who have a response.
func (s *State) writers() []*contestant {
	return slices.DeleteFunc(slices.Clone(s.contestants), func(c *contestant) bool { return s.response(c.Seat) == nil })
}

// Answer locks in a typed answer. The host names the seat that it is for, and may do so until the reveal.
type Answer struct {
	Seat Seat   `json:"seat,omitzero"`
	Text string `json:"text"`
}

func (Answer) inWriting() {}

func (s *State) mayAnswerFor(seat Seat) bool {
	return s.response(seat) != nil && (s.writing() || s.judging() || s.phase == Comparing)
}

func (c Answer) byHost(m move) error {
	if !m.mayAnswerFor(c.Seat) {
		return errNotNow
	}
	m.Undoable("the answer for " + m.bySeat[c.Seat].Name)
	return m.answer(c.Seat, c.Text)
}

func (c Answer) byPlayer(m move, who *contestant) error {
	response := m.response(who.Seat)
	if response == nil || !m.writing() {
		return engine.Refuse("There is nothing to answer now.")
	}
	if response.given {
		return engine.Refuse("Your answer is already locked in.")
	}
	m.Stands()
	return m.answer(who.Seat, c.Text)
}

func (m move) answer(seat Seat, text string) error {
	if text = tidy(text); !m.answers(text) {
		return engine.Refuse("That is not a number. Try 1,280 or 3.5m.")
	}
	m.Emit(finalAnswered{Seat: seat, Text: text})
	if m.writing() {
		m.closeIfAllAnswered()
	}
	return nil
}

// tidy makes one short line of whatever was typed.
func tidy(text string) string {
	runes := []rune(strings.Join(strings.Fields(text), " "))
	return string(runes[:min(len(runes), maxAnswer)])
}

func (m move) closeIfAllAnswered() {
	if !slices.ContainsFunc(m.contestants, m.stillWriting) {
		m.Emit(pensDown{})
	}
}

func (s *State) stillWriting(c *contestant) bool {
	response := s.response(c.Seat)
	return response != nil && !response.given
}

func (s *State) answersMissing() string {
	if s.settings().NoPhones {
		return ""
	}
	return "Some players are still writing. What they have typed so far will count."
}

// closeAnswers counts whatever has been typed.
func (m move) closeAnswers() {
	for _, c := range m.contestants {
		if draft := tidy(m.Live.Draft(c.Seat, m.turn)); draft != "" && m.stillWriting(c) && m.answers(draft) {
			m.Emit(finalAnswered{Seat: c.Seat, Text: draft})
		}
	}
	m.Emit(pensDown{})
}

// Judge rules on a player's typed answer, and on all that equal it.
type Judge struct {
	Seat  Seat `json:"seat"`
	Right bool `json:"right"`
}

func (c Judge) byHost(m move) error {
	if !m.judging() || m.response(c.Seat) == nil {
		return errNotNow
	}
	m.Undoable(m.rulingLabel(m.bySeat[c.Seat], c.Right, 0))
	m.judge(c.Seat, c.Right)
	return nil
}

// JudgeRest rules on every answer that has no ruling yet: a likely match is right, and any other wrong.
type JudgeRest struct{}

func (JudgeRest) byHost(m move) error {
	if !m.judging() {
		return errNotNow
	}
	m.Undoable("the rulings on the rest")
	m.judgeByLikeness(m.writers())
	return nil
}

func (s *State) unjudgedAmong(writers []*contestant) string {
	writers = slices.DeleteFunc(writers, func(c *contestant) bool { return s.response(c.Seat).verdict() != Unjudged })
	if len(writers) == 0 {
		return ""
	}
	return s.several(len(writers)) + " no ruling yet. Likely matches would count as right, and the rest as wrong."
}

func (s *State) likely(text string) bool {
	clue, _ := s.clueShown()
	return likelyMatch(text, answerOf(clue).Text)
}

func (m move) judgeByLikeness(writers []*contestant) {
	for _, c := range writers {
		if response := m.response(c.Seat); response.verdict() == Unjudged {
			m.Emit(judged{Seats: []Seat{c.Seat}, Right: m.likely(response.text)})
		}
	}
}

// judge leaves alone what is already paid, and rules on an empty answer by itself: it may have been given aloud.
func (m move) judge(seat Seat, right bool) {
	seats := []Seat{seat}
	if m.response(seat).text != "" {
		seats = slices.DeleteFunc(m.equalAnswers(seat), func(other Seat) bool { return m.response(other).settled })
	}
	m.Emit(judged{Seats: seats, Right: right})
}

func (s *State) equalAnswers(seat Seat) (seats []Seat) {
	key := answerKey(s.response(seat).text)
	for _, c := range s.writers() {
		if answerKey(s.response(c.Seat).text) == key {
			seats = append(seats, c.Seat)
		}
	}
	return seats
}

// HideAnswer keeps a player's typed answer, and all that equal it, off the TV; or lets them on again.
type HideAnswer struct {
	Seat   Seat `json:"seat"`
	Hidden bool `json:"hidden"`
}

func (HideAnswer) anyTime() {}

func (c HideAnswer) byHost(m move) error {
	if m.response(c.Seat) == nil || m.writing() {
		return errNotNow
	}
	m.Stands()
	m.Emit(answerHidden{Seats: m.equalAnswers(c.Seat), Hidden: c.Hidden})
	return nil
}

// finalAnswered is for any typed answer, whatever its stored name says.
type finalAnswered struct {
	Seat Seat   `json:"seat"`
	Text string `json:"text"`
}

func (e finalAnswered) apply(s *State) {
	s.responses()[e.Seat] = &response{text: e.Text, given: true}
}

type pensDown struct{}

func (pensDown) apply(s *State) {
	switch {
	case s.clue == nil:
		s.enter(FinalJudge)
	case s.clue.kind == Ballpark:
		s.enter(Comparing)
	default:
		s.enter(Judging)
	}
}

type judged struct {
	Seats []Seat `json:"seats"`
	Right bool   `json:"right"`
}

func (e judged) apply(s *State) {
	for _, seat := range e.Seats {
		s.responses()[seat].right = &e.Right
	}
}

type answerHidden struct {
	Seats  []Seat `json:"seats"`
	Hidden bool   `json:"hidden"`
}

func (e answerHidden) apply(s *State) {
	for _, seat := range e.Seats {
		s.responses()[seat].hidden = e.Hidden
	}
}
