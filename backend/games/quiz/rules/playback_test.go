package rules_test

import (
	"testing"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/rules"
)

var (
	picture   = content.Side{Medium: content.Image, Media: "picture"}
	captioned = content.Side{Medium: content.Image, Media: "picture", BottomCaption: "Who is this?"}
	song      = content.Side{Medium: content.Audio, Media: "song"}
	youTube   = content.Side{Medium: content.Video, Link: "https://youtu.be/abc_123?t=1m30s&end=120"}
)

// onTV picks a clue of that question while a TV is watching.
func onTV(t *testing.T, question content.Side, changes ...func(*content.Board)) *table {
	t.Helper()
	board := classic(changes...)
	board.Clue(rivers200).Question = question
	g := newGame(t, board, "Ada", "Bo")
	g.Live.Watched = true
	return g.pick(rivers200)
}

func blurred(b *content.Board) {
	b.Clue(rivers200).Reveal, b.Clue(rivers200).RevealSeconds = content.Blur, 20
}

func (g *table) report(state engine.MediaState, length engine.Millis) *table {
	g.Helper()
	return g.As(room, engine.Report{Take: g.tvView().Playback.Take, State: state, Length: length})
}

func (g *table) plays(length engine.Millis) *table { return g.report(engine.MediaStarted, length) }

func (g *table) media(action rules.MediaAction) *table {
	g.Helper()
	return g.host(rules.RunMedia{Do: action})
}

func (g *table) wantMedia(status rules.PlaybackStatus, at engine.Millis) *table {
	g.Helper()
	p := *g.tvView().Playback
	if p.Status == rules.Playing {
		p.From += max(0, g.Clock().Game(g.Now)-p.Since)
	}
	want(g.T, "the media", []any{p.Status, p.From}, []any{status, at})
	return g
}

func TestBuzzersOpenWhenASongReallyPlaysAndStayOpenWhileItDoes(t *testing.T) {
	g := onTV(t, song).Wait(4000).wantPhase(rules.Reading).wantMedia(rules.Loading, 0)
	g.plays(25_000).Wait(24_900).wantPhase(rules.Racing)
	g.Wait(500).wantPhase(rules.TimeUp).wantMedia(rules.Ended, 25_000)
}

func TestAShortSongLeavesTheUsualTimeToBuzz(t *testing.T) {
	g := onTV(t, song).plays(2000).Wait(9000).wantPhase(rules.Racing).wantMedia(rules.Ended, 2000)
	g.Wait(1500).wantPhase(rules.TimeUp)
}

func TestASongOfUnknownLengthKeepsTheBuzzersOpenUntilItEnds(t *testing.T) {
	g := onTV(t, song).plays(0).Wait(60_000).wantPhase(rules.Racing)
	g.report(engine.MediaEnded, 0).Wait(2000).wantPhase(rules.Racing).Wait(2000).wantPhase(rules.TimeUp)
}

func TestABuzzHoldsARevealAMissResumesItAndARestartKeepsItsPlace(t *testing.T) {
	g := onTV(t, picture, blurred).plays(0).Wait(6000).buzz("Ada").Wait(8000).wantMedia(rules.Held, 6000)
	g.Restart(0).host(engine.Resume{}).Wait(lead).wantMedia(rules.Held, 6000)
	g.wrong().Wait(lead+1000).wantMedia(rules.Playing, 7000)
	want(t, "the time left", g.timeLeft(), 13_000)
	g.undo().wantMedia(rules.Held, 6000).right()
	want(t, "the reveal once the answer is up", g.tvView().Playback, nil)
}

func TestARevealWithACaptionWaitsForTheHostToOpenTheBuzzers(t *testing.T) {
	g := onTV(t, captioned, blurred).plays(0).Wait(5000).wantPhase(rules.Reading).wantMedia(rules.Held, 0)
	g.next().Wait(lead+500).wantMedia(rules.Playing, 500)
}

func TestTheHostPausesReplaysAndSkips(t *testing.T) {
	g := onTV(t, song).plays(30_000).Wait(5000).media(rules.PauseMedia)
	g.Wait(90_000).wantPhase(rules.Racing).wantMedia(rules.Held, 5000)
	g.media(rules.PlayMedia).Wait(1000).wantMedia(rules.Playing, 6000)

	first := g.tvView().Playback.Take
	g.media(rules.ReplayMedia).As(room, engine.Report{Take: first, State: engine.MediaStarted}).wantMedia(rules.Loading, 0)
	g.plays(30_000).media(rules.SkipMedia).wantMedia(rules.Skipped, 30_000)
	g.Refused(host, rules.RunMedia{Do: rules.PauseMedia}, "cannot be done").Wait(4000).wantPhase(rules.TimeUp)
}

func TestMediaThatFailLeaveTheClueToTheHost(t *testing.T) {
	g := onTV(t, youTube).report(engine.MediaFailed, 0).wantPhase(rules.Reading).wantMedia(rules.Failed, 0)
	clip := rules.Face{Medium: content.Video, YouTube: "abc_123", Start: 90, End: 120}
	want(t, "the clip", *g.tvView().Clue.Question, clip)
	g.next().Wait(11_000).wantPhase(rules.TimeUp)
}

func TestWithNoScreenToWaitForTheBuzzersOpenAtOnce(t *testing.T) {
	g := newGame(t, classic(func(b *content.Board) { b.Clue(rivers200).Question = song }), "Ada")
	g.pick(rivers200).wantPhase(rules.Racing).Wait(11_000).wantPhase(rules.TimeUp)
}

func TestAnAnswersSongFollowsTheQuestions(t *testing.T) {
	g := onTV(t, song, func(b *content.Board) { b.Clue(rivers200).Answer = song }).plays(9000).buzz("Ada").right()
	want(t, "it is the answer's", g.wantMedia(rules.Loading, 0).tvView().Playback.Answer, true)
	g.plays(9000).Wait(100).wantMedia(rules.Playing, 100).wantPhase(rules.Settled)
}

func TestTheFinalsClockOutlastsItsSong(t *testing.T) {
	g := newGame(t, classic(func(b *content.Board) { b.Finals[0].Clue.Question = song }), "Ada")
	g.Live.Watched = true
	want(t, "the files fetched ahead", g.skipTo(rules.FinalWager).tvView().Preload, []string{"/media/song"})
	want(t, "the time to write", g.next().plays(45_000).timeLeft(), 55_000)
}

func TestEachMomentIsCuedOnce(t *testing.T) {
	g := newGame(t, classic(), "Ada", "Bo").pick(rivers200).buzz("Ada").wrong().buzz("Bo").right()
	want(t, "the last cues", g.tvView().Cues, []rules.Cue{
		{Number: 5, Sound: rules.BuzzSound},
		{Number: 6, Sound: rules.WrongSound},
		{Number: 7, Sound: rules.BuzzSound},
		{Number: 8, Sound: rules.RightSound},
	})
}

func TestPhonesShowTheClueOnlyIfTheHostWantsAndOnlyOnceTheTVDoes(t *testing.T) {
	want(t, "the words as usual", newGame(t, classic(), "Ada").pick(rivers200).phone("Ada").Words, "")
	g := newGame(t, classic(func(b *content.Board) { b.Settings.ClueOnPhones = true }), "Ada")
	want(t, "the words before the wager", g.pick(riversWager).phone("Ada").Words, "")
	want(t, "the words after it", g.wager("Ada", 5).phone("Ada").Words, "It flows through Rome")
}
