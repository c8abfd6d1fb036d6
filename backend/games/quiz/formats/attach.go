package formats

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
	"parlor/backend/library/gather"
	"parlor/backend/library/media"
)

var mediaKinds = map[content.Medium]media.Kind{
	content.Image: media.AsPicture, content.Audio: media.AsSound, content.Video: media.AsVideo,
}

// storageKey matches the names under which a service keeps uploaded files.
var storageKey = regexp.MustCompile(`^[\w~%-]+([./][\w~%-]+)*$`)

// A mediaNeed is a side that names a file.
type mediaNeed struct {
	board *draft
	at    content.Place
	side  *content.Side
	want  gather.Want
}

// attachMedia never fails for a file's sake: the clue stays, with its link, and plays without it.
func (d *draft) attachMedia(boards []*draft) {
	var needs []mediaNeed
	var wants []gather.Want
	for _, board := range boards {
		needs = append(needs, board.mediaNeeds()...)
	}
	for _, need := range needs {
		if need.side.Link != "" && !d.keepNames && !slices.Contains(wants, need.want) {
			wants = append(wants, need.want)
		}
	}
	outcomes := d.gatherer.Find(wants, d.inside...)
	for _, need := range needs {
		outcome, side := outcomes[need.want], need.side
		switch {
		case side.Link == "":
			need.board.warnOfLink(need.at, *side)
		case d.keepNames:
		case outcome.Err == nil:
			side.Media, side.Link = outcome.File.ID, ""
			d.addMedia(outcome.File)
		case !errors.Is(outcome.Err, gather.ErrPending):
			need.board.warn(need.at, "This clue plays without its %s, %s. %s",
				need.want.Kind, quoteLink(side.Link), fault.Of(outcome.Err).Message)
		}
		if side.Media == "" && need.want.URL != "" { // A key means nothing once it has left its file.
			side.Link = need.want.URL
		}
	}
}

func (d *draft) mediaNeeds() (needs []mediaNeed) {
	need := func(at content.Place, side *content.Side) {
		if side.WantsFile() {
			needs = append(needs, mediaNeed{d, at, side, d.wantOf(*side)})
		}
	}
	for at, clue := range d.Board.Clues() {
		need(at.In(content.QuestionFields.Text), &clue.Question)
		need(at.In(content.AnswerFields.Text), &clue.Answer)
	}
	return needs
}

func (r *report) wantOf(side content.Side) gather.Want {
	want := gather.Want{Kind: mediaKinds[side.Medium], Name: side.Link}
	switch {
	case side.OnTheWeb():
		want.Name, want.URL = "", side.Link
	case r.storage != "" && side.Medium != content.Video && storageKey.MatchString(side.Link):
		want.URL = r.storage + side.Link
	}
	return want
}

func (r *report) addMedia(file media.File) {
	if !slices.ContainsFunc(r.media, func(other media.File) bool { return other.ID == file.ID }) {
		r.media = append(r.media, file)
	}
}

// quoteLink shows the end of a long link, which is what tells it from the others.
func quoteLink(link string) string {
	if letters := []rune(link); len(letters) > quoteLength {
		link = "…" + strings.TrimLeft(string(letters[len(letters)-quoteLength+1:]), "/")
	}
	return quote(link)
}
