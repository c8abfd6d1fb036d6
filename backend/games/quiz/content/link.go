package content

import "regexp"

var (
	webLink     = regexp.MustCompile(`(?i)^https?://`)
	youTubeLink = regexp.MustCompile(`(?i)^https?://(` +
		`youtu\.be/|((www|m|music)\.)?youtube(-nocookie)?\.com/(watch/?\?(\S*&)?v=|shorts/|embed/|live/)` +
		`)[\w-]+\S*$`)
)

// OnTheWeb reports whether the side's link is an http or https address. Any other link is just words from a
// file, and must not be offered as something to open.
func (s Side) OnTheWeb() bool { return webLink.MatchString(s.Link) }

// OnYouTube reports whether the side is a video whose link leads to YouTube.
func (s Side) OnYouTube() bool { return s.Medium == Video && youTubeLink.MatchString(s.Link) }

// WantsFile reports whether the side is played from a file, whether or not the library has it.
func (s Side) WantsFile() bool { return s.Medium != Text && !s.Empty() && !s.OnYouTube() }
