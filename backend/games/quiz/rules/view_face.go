package rules

import (
	"slices"

	"parlor/backend/games/quiz/content"
)

// Face is a question or an answer, ready to show.
type Face struct {
	Medium content.Medium `json:"medium,omitzero"`
	Text   string         `json:"text,omitzero"`
	// URL is absent for media whose file Parlor does not hold, and for a video that has an id on YouTube.
	URL           string         `json:"url,omitzero"`
	YouTube       string         `json:"youTube,omitzero"`
	Reveal        content.Reveal `json:"reveal,omitzero"`
	Focus         *content.Focus `json:"focus,omitzero"`
	TopCaption    string         `json:"topCaption,omitzero"`
	BottomCaption string         `json:"bottomCaption,omitzero"`
	AudioOnly     bool           `json:"audioOnly,omitzero"`
	// Start and End are the part of a recording that is played, in seconds. An End of 0 is its own.
	Start float64 `json:"start,omitzero"`
	End   float64 `json:"end,omitzero"`
	// Link is where the board says that such a file is. Only the host is told, since a file's name gives it away.
	Link string `json:"link,omitzero"`
}

func (v *viewing) face(side content.Side) *Face {
	face := &Face{Medium: side.Medium, Text: side.Text}
	if side.Medium != content.Text {
		face.Text, face.TopCaption, face.BottomCaption = "", side.TopCaption, side.BottomCaption
		face.AudioOnly, face.Start, face.End = side.AudioOnly, side.Start, side.End
	}
	if side.Media != "" {
		face.URL = v.live.MediaURL(side.Media)
	} else if side.OnYouTube() {
		face.YouTube, face.Start, face.End = side.YouTube()
	}
	return face
}

// question is a clue's, with the way that its picture comes into view.
func (v *viewing) question(clue *content.Clue) *Face {
	face := v.face(clue.Question)
	if v.board.RevealTime(clue) > 0 {
		face.Reveal, face.Focus = clue.Reveal, clue.Focus
	}
	return face
}

// preload lists the files that the TV may need next: the questions of this round or, between rounds, of the next, and
// the answer of the clue at hand. They are in the order of their random addresses, which says nothing of the board.
func (v *viewing) preload() (urls []string) {
	want := func(side content.Side) {
		if side.Medium != content.Text && side.Media != "" {
			urls = append(urls, v.live.MediaURL(side.Media))
		}
	}
	round, more := v.round, v.inRound()
	if !v.started() || v.phase == Standings {
		round, more = roundAfter(&v.board, v.round)
	}
	switch {
	case more:
		for _, at := range v.board.Slots(round) {
			if _, played := v.played[at]; !played {
				want(v.board.Clue(at).Question)
			}
		}
	case v.phase != Podium && !v.inTiebreak():
		for _, final := range v.board.PlayedFinals() {
			want(final.Clue.Question)
		}
	}
	if clue, _ := v.clueShown(); clue != nil {
		want(clue.Answer)
	}
	slices.Sort(urls)
	return slices.Compact(urls)
}

// YouTubeClip is a video that the host can try before the game.
type YouTubeClip struct {
	Name  string `json:"name"`
	Video string `json:"video"`
}

func (v *viewing) youTubeClips() (clips []YouTubeClip) {
	add := func(name string, clue *content.Clue) {
		if video, _, _ := clue.Question.YouTube(); video != "" {
			clips = append(clips, YouTubeClip{Name: name, Video: video})
		}
		if video, _, _ := clue.Answer.YouTube(); video != "" {
			clips = append(clips, YouTubeClip{Name: name + ", answer", Video: video})
		}
	}
	for round := range content.MaxRounds {
		for _, at := range v.board.Slots(round) {
			add(v.tileName(at), v.board.Clue(at))
		}
	}
	for _, final := range v.board.PlayedFinals() {
		add(finalName+": "+final.Title, &final.Clue)
	}
	return clips
}
