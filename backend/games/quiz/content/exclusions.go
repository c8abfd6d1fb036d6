package content

// An exclusion is a field that a clue may not have where it stands.
type exclusion struct {
	field, reason string
	applies       bool
	drop          func()
}

// conflicts lists what cannot be played together. Where two fields clash, the first listed gives way.
func (b *Board) conflicts(at Place) []exclusion {
	c := b.ClueAt(at)
	final, twoPart, ballpark := at.Round == FinalRound, b.TwoPartAt(at), c.Ballpark != nil
	noWager := func() { c.Wager = false }
	noBallpark := func() { c.Ballpark = nil }
	noReveal := func() { c.Reveal = NoReveal }
	noParts := func() { c.Parts = [2]Part{} }
	return []exclusion{
		{"isDailyDouble", "The Final cannot be a wager clue: it has wagers of its own.", final && c.Wager, noWager},
		{"ballpark", "The Final cannot be a Ballpark clue.", final && ballpark, noBallpark},
		{"blurReveal", "The Final cannot have a blur reveal.", final && c.Reveal == Blur, noReveal},
		{"zoomReveal", "The Final cannot have a zoom reveal.", final && c.Reveal == Zoom, noReveal},
		{"partA", "The Final cannot have two parts.", final && c.HasParts(), noParts},
		{"isDailyDouble", "A two-part category cannot have a wager clue.", twoPart && c.Wager, noWager},
		{"ballpark", "A two-part category cannot have a Ballpark clue.", twoPart && ballpark, noBallpark},
		{"isDailyDouble", "A Ballpark clue cannot be a wager clue.", !final && !twoPart && ballpark && c.Wager, noWager},
	}
}

// idleFields lists what does no harm, but has no effect.
func (b *Board) idleFields(at Place) []exclusion {
	c := b.ClueAt(at)
	picture := c.Question.Medium == Image
	idle := []exclusion{
		{
			string(c.Reveal) + "Reveal", "Only a picture clue can have a reveal.",
			!picture && (c.Reveal == Blur || c.Reveal == Zoom), func() { c.Reveal = NoReveal },
		},
		{
			"revealSeconds", "A reveal time needs a picture with a blur or zoom reveal.",
			c.RevealSeconds != 0 && (!picture || c.Reveal == NoReveal), func() { c.RevealSeconds = 0 },
		},
		{
			"zoomFocus", "A focus needs a picture with a zoom reveal.",
			c.Focus != nil && (!picture || c.Reveal != Zoom), func() { c.Focus = nil },
		},
		{
			"customValue", "The Final is played for wagers, not for a value.",
			at.Round == FinalRound && c.CustomValue != 0, func() { c.CustomValue = 0 },
		},
		{
			"everyone", "Only an ordinary clue can be one that everyone answers.",
			c.Everyone && (at.Round == FinalRound || c.Wager || c.Ballpark != nil), func() { c.Everyone = false },
		},
		{
			"partA", "Parts and their labels need a two-part category.",
			// Parts in the Final are a conflict instead.
			c.Parts != [2]Part{} && !b.TwoPartAt(at) && (at.Round != FinalRound || !c.HasParts()),
			func() { c.Parts = [2]Part{} },
		},
	}
	return append(append(idle, c.Question.idleFields(QuestionFields)...), c.Answer.idleFields(AnswerFields)...)
}

func (s *Side) idleFields(fields SideFields) []exclusion {
	const captionNeedsMedia = "A caption needs a picture, a sound or a video."
	return []exclusion{
		{fields.TopCaption, captionNeedsMedia, s.Medium == Text && s.TopCaption != "", func() { s.TopCaption = "" }},
		{
			fields.BottomCaption, captionNeedsMedia,
			s.Medium == Text && s.BottomCaption != "", func() { s.BottomCaption = "" },
		},
		{
			fields.AudioOnly, "Playing only the sound needs a video.",
			s.Medium != Video && s.AudioOnly, func() { s.AudioOnly = false },
		},
		{
			fields.Medium, "A start and an end need a sound or a video.",
			s.Medium != Audio && s.Medium != Video && (s.Start != 0 || s.End != 0), func() { s.Start, s.End = 0, 0 },
		},
		{fields.Medium, "A rebus needs a picture.", s.Medium != Image && s.Rebus != nil, func() { s.Rebus = nil }},
	}
}

// Answered reports whether the clue has an answer: a side, a target or parts.
func (c *Clue) Answered() bool { return !c.Answer.Empty() || c.Ballpark != nil || c.HasParts() }

// HasParts reports whether either part of a two-part answer is written.
func (c *Clue) HasParts() bool { return c.Parts[0].Text != "" || c.Parts[1].Text != "" }

func (b *Board) checkConflicts(at Place) error {
	for _, conflict := range b.conflicts(at) {
		if conflict.applies {
			return at.In(conflict.field).Refuse("%s", conflict.reason)
		}
	}
	return nil
}

// DropConflicts clears the fields that [Board.Check] would refuse for excluding each other, and lists them.
func (b *Board) DropConflicts() []Problem { return b.drop(b.conflicts) }

// DropIdle clears the fields that have no effect, such as a reveal time without a reveal, and lists them.
func (b *Board) DropIdle() []Problem { return b.drop(b.idleFields) }

func (b *Board) drop(exclusions func(Place) []exclusion) []Problem {
	var dropped []Problem
	for at := range b.Clues() {
		for _, excluded := range exclusions(at) {
			if excluded.applies {
				excluded.drop()
				dropped = append(dropped, Problem{at.In(excluded.field), excluded.reason})
			}
		}
	}
	return dropped
}
