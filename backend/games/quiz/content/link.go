package content

import (
	"cmp"
	"net/url"
	"regexp"
	"strconv"
	"time"
)

var (
	webLink     = regexp.MustCompile(`(?i)^https?://`)
	youTubeLink = regexp.MustCompile(`(?i)^https?://(` +
		`youtu\.be/|((www|m|music)\.)?youtube(-nocookie)?\.com/(watch/?\?(\S*&)?v=|shorts/|embed/|live/)` +
		`)(?P<video>[\w-]+)\S*$`)
)

// OnTheWeb reports whether the side's link is an http or https address. Any other link is just words from a
// file, and must not be offered as something to open.
func (s Side) OnTheWeb() bool { return webLink.MatchString(s.Link) }

// OnYouTube reports whether the side is a video whose link leads to YouTube.
func (s Side) OnYouTube() bool { return s.Medium == Video && youTubeLink.MatchString(s.Link) }

// WantsFile reports whether the side is played from a file, whether or not the library has it.
func (s Side) WantsFile() bool { return s.Medium != Text && !s.Empty() && !s.OnYouTube() }

// Playable reports whether the side has a picture, a sound or a video that a TV can be given.
func (s Side) Playable() bool { return s.Medium != Text && (s.Media != "" || s.OnYouTube()) }

// YouTube returns the id of the side's video, and the part of it that the link asks for, in seconds.
func (s Side) YouTube() (video string, start, end float64) {
	link, err := url.Parse(s.Link)
	if err != nil || !s.OnYouTube() {
		return "", 0, 0
	}
	query := link.Query()
	fragment, _ := url.ParseQuery(link.Fragment) // Older links say "#t=90". Any other fragment gives nothing.
	video = youTubeLink.FindStringSubmatch(s.Link)[youTubeLink.SubexpIndex("video")]
	return video, seconds(cmp.Or(query.Get("start"), query.Get("t"), fragment.Get("t"))), seconds(query.Get("end"))
}

// seconds reads "90" or "1m30s", and anything else as 0.
func seconds(text string) float64 {
	if whole, err := strconv.ParseUint(text, 10, 32); err == nil {
		return float64(whole)
	}
	span, _ := time.ParseDuration(text)
	return max(0, span.Seconds())
}
