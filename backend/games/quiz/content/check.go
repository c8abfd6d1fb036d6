package content

import (
	"cmp"
	"math"
	"slices"
	"unicode/utf8"
)

// The longest texts, in characters.
const (
	MaxName        = 1000
	maxTitle       = 1000
	maxDescription = 2000
	maxText        = 20000
	MaxCaption     = 1000
	maxPartLabel   = 60
)

// MaxValue is the most that a clue can be worth.
const MaxValue = 9999

const (
	maxRevealSeconds            = 600
	maxRebusTiles, maxRebusText = 12, 40
)

// SideFields are the names by which a [Place] points into one side of a clue.
type SideFields struct {
	Text, Medium, TopCaption, BottomCaption, AudioOnly string
}

// The fields of the two sides.
var (
	QuestionFields = SideFields{"clueText", "clueType", "topCaption", "bottomCaption", "isAudioOnly"}
	AnswerFields   = SideFields{
		"correctResponse", "answerType", "answerTopCaption", "answerBottomCaption", "isAnswerAudioOnly",
	}
)

// Check refuses a board that breaks a limit or an exclusion. Unless it is the settings that are wrong, the error
// is a [*Problem]. An unfinished board passes: empty slots, missing answers and missing media are allowed.
func (b *Board) Check() error {
	if err := cmp.Or(checkLength(Place{Field: "name"}, b.Name, MaxName), b.Settings.Check()); err != nil {
		return err
	}
	for at, heading := range b.Headings() {
		if err := heading.check(at); err != nil {
			return err
		}
	}
	for at, clue := range b.Clues() {
		if err := cmp.Or(clue.check(at), b.checkConflicts(at), b.checkParts(at)); err != nil {
			return err
		}
	}
	return nil
}

func (h *Heading) check(at Place) error {
	return cmp.Or(
		checkLength(at.In("cat"), h.Title, maxTitle),
		checkLength(at.In("catDescription"), h.Description, maxDescription),
		h.BuzzerMode.check(at),
	)
}

func (c *Clue) check(at Place) error {
	switch {
	case c.CustomValue < 0 || c.CustomValue > MaxValue:
		return at.In("customValue").Refuse("A value is a whole number from 1 to %d.", MaxValue)
	case !slices.Contains([]Reveal{NoReveal, Blur, Zoom}, c.Reveal):
		return at.In("reveal").Refuse("A reveal is blur or zoom.")
	case c.RevealSeconds < 0 || c.RevealSeconds > maxRevealSeconds:
		return at.In("revealSeconds").Refuse("A reveal lasts from 1 to %d seconds.", maxRevealSeconds)
	case c.Focus != nil && !c.Focus.inPicture():
		return at.In("zoomFocus").Refuse("Both numbers lie between 0 and 1, as in 0.3,0.8.")
	case c.Ballpark != nil && (math.IsNaN(*c.Ballpark) || math.IsInf(*c.Ballpark, 0)):
		return at.In("ballpark").Refuse("The target of a Ballpark clue is a number.")
	}
	return cmp.Or(c.Question.check(at, QuestionFields), c.Answer.check(at, AnswerFields), c.BuzzerMode.check(at))
}

func (f *Focus) inPicture() bool { return min(f.X, f.Y) >= 0 && max(f.X, f.Y) <= 1 }

func (s Side) check(at Place, fields SideFields) error {
	switch {
	case !slices.Contains([]Medium{Text, Image, Audio, Video}, s.Medium):
		return at.In(fields.Medium).Refuse("The type is TEXT, IMAGE, AUDIO or VIDEO.")
	case s.Medium == Video && s.OnTheWeb() && !s.OnYouTube():
		return at.In(fields.Text).Refuse("The link of a video must lead to one video on YouTube.")
	case s.Start < 0 || (s.End != 0 && s.End <= s.Start):
		return at.In(fields.Medium).Refuse("A clip must end after it starts.")
	case s.Rebus != nil && (len(s.Rebus.Tiles) > maxRebusTiles || slices.ContainsFunc(s.Rebus.Tiles, RebusTile.tooLong)):
		return at.In(fields.Medium).Refuse("A rebus has up to %d tiles of %d characters.", maxRebusTiles, maxRebusText)
	}
	return cmp.Or(
		checkLength(at.In(fields.Text), s.Text, maxText),
		checkLength(at.In(fields.Text), s.Link, maxText),
		checkLength(at.In(fields.TopCaption), s.TopCaption, MaxCaption),
		checkLength(at.In(fields.BottomCaption), s.BottomCaption, MaxCaption),
	)
}

func (t RebusTile) tooLong() bool { return utf8.RuneCountInString(t.Text) > maxRebusText }

func (b *Board) checkParts(at Place) error {
	clue := b.ClueAt(at)
	for i, field := range []string{"partA", "partB"} {
		part := clue.Parts[i]
		if part.Text == "" && b.TwoPartAt(at) && !clue.Question.Empty() {
			return at.In(field).Refuse("This is a two-part category, so each of its clues needs both parts.")
		}
		err := cmp.Or(
			checkLength(at.In(field), part.Text, maxText),
			checkLength(at.In(field+"Label"), part.Label, maxPartLabel),
		)
		if err != nil {
			return err
		}
	}
	return nil
}

func (m BuzzerMode) check(at Place) error {
	if !slices.Contains([]BuzzerMode{Inherit, ByMedium, Automatic, Manual}, m) {
		return at.In("buzzerActivationMode").Refuse("The buzzer mode is default, automatic or manual, or left empty.")
	}
	return nil
}

func checkLength(at Place, text string, limit int) error {
	if length := utf8.RuneCountInString(text); length > limit {
		return at.Refuse("This has %d characters. Shorten it to %d or fewer.", length, limit)
	}
	return nil
}
