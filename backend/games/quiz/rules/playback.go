package rules

import (
	"slices"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
)

const (
	// lastCall is the least time to buzz that is left when media stop short or go on after a wait.
	lastCall engine.Millis = 3000
	// timeToWrite is the least that a typing clock runs on after its clip.
	timeToWrite engine.Millis = 10_000
	// longestClip bounds what a screen may report. A live stream has no length at all.
	longestClip engine.Millis = 24 * 3600 * 1000
)

// PlaybackStatus is what the picture, sound or video on the TV is doing.
type PlaybackStatus string

// The statuses.
const (
	Loading PlaybackStatus = "loading" // the TV has been told to start, and has not yet said that it did
	Playing PlaybackStatus = "playing"
	Held    PlaybackStatus = "held"
	Ended   PlaybackStatus = "ended"
	Skipped PlaybackStatus = "skipped"
	Failed  PlaybackStatus = "failed"
)

// Playback is where the media are. It is in game time, so every screen agrees on it, also after a reload.
type Playback struct {
	// Take counts the times that something was started from its beginning. A screen's report names it.
	Take   int            `json:"take"`
	Status PlaybackStatus `json:"status"`
	// Answer is set for the answer's media, and not for the question's.
	Answer bool `json:"answer,omitzero"`
	// From is how far they had got at the game time Since.
	From  engine.Millis `json:"from"`
	Since engine.Millis `json:"since"`
	// Length is 0 for a plain picture, and while it is not known.
	Length engine.Millis `json:"length"`
}

// at returns the playback as it stands at a moment, with a new status.
func (p Playback) at(now engine.Millis, status PlaybackStatus) Playback {
	if p.Status == Playing {
		p.From += max(0, now-p.Since)
	}
	if p.Length > 0 && (p.From > p.Length || status == Ended || status == Skipped) {
		p.From = p.Length
	}
	p.Since, p.Status = now, status
	return p
}

// shown is the side of a clue that came up last.
type shown struct {
	content.Side
	answer bool
	reveal engine.Millis // how long its blur or zoom takes
}

func (s shown) recording() bool { return s.Medium == content.Audio || s.Medium == content.Video }

// clueShown returns the clue whose question the room sees, or nil, and whether it sees the answer too.
func (s *State) clueShown() (clue *content.Clue, answered bool) {
	switch {
	case s.clue != nil && s.clue.slot != nil && s.phase != Wagering:
		return s.board.Clue(*s.clue.slot), s.clue.revealed
	case s.inFinal() && s.phase != FinalWager:
		return new(s.finalPart().Clue), s.final.answerShown
	}
	return nil, false
}

// mediaShown reports false unless that side has something to play.
func (s *State) mediaShown() (side shown, ok bool) {
	switch clue, answered := s.clueShown(); {
	case clue == nil:
	case answered:
		side = shown{Side: clue.Answer, answer: true}
	default:
		side = shown{Side: clue.Question, reveal: engine.Seconds(s.board.RevealTime(clue))}
	}
	return side, side.Playable()
}

// playing returns the playback of the side that is shown, or nil.
func (s *State) playing() *Playback {
	if side, ok := s.mediaShown(); ok && s.playback != nil && s.playback.Answer == side.answer {
		return s.playback
	}
	return nil
}

// cueMedia starts the media of a side that has come up. On a new turn, a buzz holds them and a miss lets them go on.
func (m move) cueMedia(newTurn bool) {
	side, ok := m.mediaShown()
	switch playback := m.playing(); {
	case !ok:
	case playback == nil:
		m.loadMedia(side)
	case !newTurn || side.answer:
	case m.judging() || m.phase == Comparing || (m.phase == Answering && !m.clue.wager):
		m.holdMedia()
	case m.phase == Racing && playback.Status == Held:
		m.resumeMedia(m.clue.opens)
	default:
		m.fitClock()
	}
}

func (m move) loadMedia(side shown) {
	m.setPlayback(Playback{Take: m.takes + 1, Status: Loading, Answer: side.answer, Since: m.Now, Length: side.reveal})
	if m.Live.Watched || side.Media == "" {
		return
	}
	// No screen will say when the file starts, or how long it is.
	if m.mediaStarted(0, 0); side.recording() {
		m.setPlayback(m.playback.at(m.Now, Ended))
	}
}

func (m move) hearReport(report engine.Report) {
	playback := m.playing()
	if playback == nil || playback.Take != report.Take || m.Live.Paused {
		return
	}
	switch status := playback.Status; {
	case report.State == engine.MediaStarted && (status == Loading || status == Failed):
		m.mediaStarted(min(max(0, report.At), longestClip), min(max(0, report.Length), longestClip))
	case report.State == engine.MediaEnded && status == Playing && playback.Length == 0:
		m.setPlayback(playback.at(m.Now, Ended))
	case report.State == engine.MediaFailed && (status == Loading || status == Playing):
		m.setPlayback(playback.at(m.Now, Failed))
	}
}

func (m move) mediaStarted(at, length engine.Millis) {
	side, _ := m.mediaShown()
	started := m.playback.at(m.Now, Playing)
	if m.opensAtOnce() {
		m.openBuzzers()
	}
	switch {
	case side.recording():
		started.From, started.Length = at, length
	case side.reveal == 0:
		started.Status = Ended
	case m.phase == Reading && !m.byHand(): // A reveal is a race, and waits for the host to start one.
		started.Status = Held
	}
	m.setPlayback(started)
}

func (m move) holdMedia() {
	side, _ := m.mediaShown()
	if status := m.playback.Status; status == Playing || (status == Loading && (side.recording() || side.reveal > 0)) {
		m.setPlayback(m.playback.at(m.Now, Held))
	}
}

func (m move) resumeMedia(from engine.Millis) {
	status := Playing
	// A file may have been held before it started, and YouTube's player does not outlast a pause.
	if side, _ := m.mediaShown(); side.recording() && (m.playback.From == 0 || side.Media == "") {
		status = Loading
	}
	m.setPlayback(m.playback.at(from, status))
}

func (s *State) mediaEnds() (engine.Millis, bool) {
	p := s.playing()
	if p == nil || p.Status != Playing || p.Length == 0 {
		return 0, false
	}
	return p.Since + p.Length - p.From, true
}

func (m move) mediaOver() {
	if ends, ok := m.mediaEnds(); ok && ends <= m.Now {
		m.Emit(playbackSet(m.playback.at(m.Now, Ended))) // The clock has allowed for it.
	}
}

func (m move) setPlayback(p Playback) {
	m.Emit(playbackSet(p))
	m.fitClock()
}

// fitClock keeps input open for as long as the question's media run.
func (m move) fitClock() {
	ends, ending := m.mediaEnds()
	seconds, status := m.settings().BuzzSeconds, m.playback.Status
	switch {
	case m.writing() && ending && m.timer != nil && m.timer.Ends < ends+timeToWrite:
		m.Emit(timerSet{Starts: m.timer.Starts, Ends: ends + timeToWrite})
	case m.phase != Racing || seconds == 0:
	case !ending && (status == Loading || status == Held || status == Playing):
		if m.timer != nil {
			m.Emit(timerStopped{})
		}
	default:
		opens := m.clue.opens
		m.Emit(timerSet{Starts: opens, Ends: max(opens+engine.Seconds(seconds), ends, m.Now+lastCall)})
	}
}

// MediaAction is something that the host can do with the media on the TV.
type MediaAction string

// The actions.
const (
	PauseMedia  MediaAction = "pause"
	PlayMedia   MediaAction = "play"
	ReplayMedia MediaAction = "replay"
	SkipMedia   MediaAction = "skip"
)

// RunMedia pauses, resumes, replays or skips the media on the TV.
type RunMedia struct {
	Do MediaAction `json:"do"`
}

func (s *State) mediaActions() []MediaAction {
	side, _ := s.mediaShown()
	switch p := s.playing(); {
	case p == nil:
		return nil
	case p.Status == Playing:
		return []MediaAction{PauseMedia, ReplayMedia, SkipMedia}
	case p.Status == Held:
		return []MediaAction{PlayMedia, ReplayMedia, SkipMedia}
	case p.Status == Loading:
		return []MediaAction{ReplayMedia, SkipMedia}
	case p.Status == Failed || side.recording() || side.reveal > 0:
		return []MediaAction{ReplayMedia}
	}
	return nil
}

func (c RunMedia) byHost(m move) error {
	if !slices.Contains(m.mediaActions(), c.Do) {
		return errNotNow
	}
	switch c.Do {
	case PauseMedia:
		m.holdMedia()
	case PlayMedia:
		m.resumeMedia(m.Now)
	case ReplayMedia:
		side, _ := m.mediaShown()
		m.loadMedia(side)
	case SkipMedia:
		m.setPlayback(m.playback.at(m.Now, Skipped))
	}
	return nil
}

type playbackSet Playback

func (e playbackSet) apply(s *State) { s.playback, s.takes = (*Playback)(&e), e.Take }
