package content

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"parlor/backend/fault"
)

// maxLetter leaves room for the Czech "ch", and for an emoji that is made of several.
const maxLetter = 8

// Tidy brings every value within its bounds, and says what that changed. It refuses only a hunt with too many
// stations, questions or pictures, of which the author must choose. Doing it again changes nothing.
func (h *Hunt) Tidy() (changed []Finding, err error) {
	if err := cmp.Or(atMost(len(h.Stations), Bounds.Stations, "stations"),
		atMost(len(h.Quiz), Bounds.Questions, "questions"), atMost(len(h.Pictures), Bounds.Pictures, "pictures"),
	); err != nil {
		return nil, err
	}
	c := clamp{notes: &changed}
	c.plain("name", &h.Name, Bounds.Name)
	choose(c, "language", &h.Language, Languages)
	h.Settings.tidy(c.in("settings"))
	h.Stations, h.Quiz = append([]Station{}, h.Stations...), append([]Question{}, h.Quiz...)
	for i := range h.Stations {
		h.Stations[i].tidy(c.in("stations[%d]", i))
	}
	h.giveIDs(c)
	for i := range h.Quiz {
		h.Quiz[i].tidy(c.in("quiz[%d]", i))
	}
	for i := range h.Pictures {
		c.in("pictures[%d]", i).plain("name", &h.Pictures[i].Name, Bounds.Name)
	}
	return changed, nil
}

func atMost(count, most int, things string) error {
	if count > most {
		return fault.New(fault.TooLarge, "This hunt has %d %s, and a hunt holds %d.", count, things, most)
	}
	return nil
}

func (s *Settings) tidy(c clamp) {
	defaults := defaultSettings()
	c.plain("villain", &s.Villain, Bounds.Name)
	s.Face.tidy(c.in("face"))
	c.plain("team_name", &s.TeamName, Bounds.Word)

	c.number("time_limit_sec", &s.TimeLimit, Bounds.TimeLimit)
	if len(s.HintPenalty) == 0 {
		s.HintPenalty = defaults.HintPenalty
	}
	s.HintPenalty = s.HintPenalty[:min(len(s.HintPenalty), Bounds.Hints)]
	for i := range s.HintPenalty {
		c.number(fmt.Sprintf("hint_penalty_sec[%d]", i), &s.HintPenalty[i], Bounds.Seconds)
	}
	c.number("freeze_sec", &s.Freeze, Bounds.Seconds)
	c.number("low_time_sec", &s.LowTime, Bounds.Seconds)
	s.Dice.tidy(c.in("dice"))
	s.Quiz.tidy(c.in("quiz"))

	intro := c.in("intro")
	intro.plain("title", &s.Intro.Title, Bounds.Name)
	intro.rich("letter", &s.Intro.Letter, Bounds.Text)
	intro.list("rules", &s.Intro.Rules, Bounds.List, intro.rich, Bounds.Line)
	c.list("taunts", &s.Taunts, Bounds.List, c.rich, Bounds.Line)
	c.list("cheers", &s.Cheers, Bounds.List, c.rich, Bounds.Line)
	c.rich("low_time_text", &s.LowTimeText, Bounds.Line)
	c.rich("time_up_text", &s.TimeUpText, Bounds.Line)
	s.Final.tidy(c.in("final"))

	colors := c.in("colors")
	colors.color("background", &s.Colors.Background, defaults.Colors.Background)
	colors.color("card", &s.Colors.Card, defaults.Colors.Card)
	colors.color("text", &s.Colors.Text, defaults.Colors.Text)
	colors.color("accent", &s.Colors.Accent, defaults.Colors.Accent)
}

func (ch *Chance) tidy(c clamp) {
	c.number("tries", &ch.Tries, Bounds.Tries)
	c.number("bonus_sec", &ch.Bonus, Bounds.Seconds)
}

func (f *Face) tidy(c clamp) {
	within(c, "seed", &f.Seed, 0, math.MaxInt32)
	for _, part := range slices.Sorted(maps.Keys(f.Parts)) {
		if choice := f.Parts[part]; !slices.Contains(FaceParts[part], choice) {
			if delete(f.Parts, part); choice != "" {
				c.note("parts", "A face has no %.40q called %.40q.", part, choice)
			}
		}
	}
	if len(f.Parts) == 0 {
		f.Parts = nil
	}
	c.color("skin", &f.Skin, "")
	c.color("hair", &f.Hair, "")
	c.color("clothes", &f.Clothes, "")
	c.plain("photo", &f.Photo, Bounds.Name)
	within(c, "zoom", &f.Zoom, -40, 500)
	within(c, "x", &f.X, -50, 50)
	within(c, "y", &f.Y, -50, 50)
}

func (f *Final) tidy(c clamp) {
	c.list("answers", &f.Answers, Bounds.List, c.plain, Bounds.Name)
	c.rich("hint", &f.Hint, Bounds.Line)
	c.list("loading", &f.Loading, Bounds.List, c.rich, Bounds.Line)
	c.rich("banner", &f.Banner, Bounds.Line)
	c.rich("speech", &f.Speech, Bounds.Text)
	c.rich("reveal", &f.Reveal, Bounds.Line)
	c.rich("postscript", &f.Postscript, Bounds.Line)
	c.plain("photo", &f.Photo, Bounds.Name)
	c.plain("laugh", &f.Laugh, Bounds.Name)
	if f.Spot != nil {
		within(c, "spot.x", &f.Spot.X, 0, 100)
		within(c, "spot.y", &f.Spot.Y, 0, 100)
	}
}

func (s *Station) tidy(c clamp) {
	c.plain("id", &s.ID, Bounds.Word)
	c.plain("title", &s.Title, Bounds.Name)
	c.plain("icon", &s.Icon, Bounds.Word)

	if s.Lat != nil {
		within(c, "lat", s.Lat, -90, 90)
	}
	if s.Lng != nil {
		within(c, "lng", s.Lng, -180, 180)
	}
	s.Radius = cmp.Or(s.Radius, DefaultRadius)
	c.number("radius", &s.Radius, Bounds.Radius)
	c.plain("code", &s.Code, Bounds.Word)
	choose(c, "nav", &s.Nav, Navs)
	c.rich("nav_text", &s.NavText, Bounds.Text)
	c.plain("nav_photo", &s.NavPhoto, Bounds.Name)

	c.rich("task", &s.Task, Bounds.Text)
	c.plain("picture", &s.Picture, Bounds.Name)
	choose(c, "tool", &s.Tool, Tools)
	c.plain("morse", &s.Morse, Bounds.Word)
	c.list("answers", &s.Answers, Bounds.List, c.plain, Bounds.Name)
	c.list("hints", &s.Hints, Bounds.Hints, c.rich, Bounds.Line)
	c.rich("success", &s.Success, Bounds.Line)
	c.plain("letter", &s.Letter, maxLetter)

	c.rich("prepare", &s.Prepare, Bounds.Text)
	c.rich("print.mirror", &s.Print.Mirror, Bounds.Line)
	c.rich("print.directions", &s.Print.Directions, Bounds.Line)
	c.plain("print.key_tag", &s.Print.KeyTag, Bounds.Name)
	c.plain("print.pegs", &s.Print.Pegs, Bounds.Word)
	c.plain("print.secret", &s.Print.Secret, Bounds.Name)
}

// tidy keeps an empty option, since dropping it would make another one the answer.
func (q *Question) tidy(c clamp) {
	c.rich("q", &q.Text, Bounds.Line)
	if len(q.Options) > Bounds.Options {
		c.note("o", "Only the first %d were kept.", Bounds.Options)
	}
	q.Options = append([]string{}, q.Options[:min(len(q.Options), Bounds.Options)]...)
	for i := range q.Options {
		c.plain(fmt.Sprintf("o[%d]", i), &q.Options[i], Bounds.Name)
	}
	if q.Answer < 0 || q.Answer >= len(q.Options) { // The nearest option would be a wrong one.
		q.Answer = Unanswered
	}
}
