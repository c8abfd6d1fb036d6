package room

import (
	"cmp"
	"fmt"
	"slices"

	"parlor/backend/access"
)

// The app's own screens are known by what they are, since each opening gives them a new token.
const (
	windowScreen = "window"
	stageScreen  = "stage"
)

// Snag is why a screen cannot play what it should.
type Snag string

// The snags.
const (
	SnagFile    Snag = "file"    // its browser cannot read the file
	SnagOffline Snag = "offline" // it cannot reach YouTube
	SnagGone    Snag = "gone"    // the video is removed or private
	SnagRefused Snag = "refused" // the video may not be played outside YouTube
)

// Condition is what a screen says of itself.
type Condition struct {
	// Blocked means that its browser allows no sound until someone has touched it.
	Blocked bool `json:"blocked,omitzero"`
	Snag    Snag `json:"snag,omitzero"`
}

// screen is what a room knows of a page that shows the TV's view.
type screen struct {
	Condition
	reports bool // it has told its condition, and so will tell what it plays
	speaker bool
}

// ScreenView is a TV, for the host.
type ScreenView struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Speaker bool   `json:"speaker,omitzero"`
	Condition
}

func (c *Client) isScreen() bool { return c.rank == access.TV || c.showing }

func (c *Client) screenID() string {
	switch {
	case c.showing:
		return stageScreen
	case c.window:
		return windowScreen
	}
	return c.arrival.Device
}

// dropOlderLine forgets a line that the same page has given up. Until it timed out it would count as a TV, and could
// be the one that is heard.
func (r *Room) dropOlderLine(c *Client) {
	for _, other := range r.screens {
		if c.arrival.Since != 0 && other.arrival.Since == c.arrival.Since && other.screenID() == c.screenID() {
			r.detach(other, ByeRetry)
		}
	}
}

// lineUpScreens orders them by when each was first seen, so that a reload moves neither a name nor the sound.
func (r *Room) lineUpScreens() {
	r.screens = nil
	var ids []string
	for c := range r.clients {
		if c.isScreen() {
			r.screens, ids = append(r.screens, c), append(ids, c.screenID())
		}
	}
	order, speakers := r.hub.mixer.arrange(ids)
	slices.SortFunc(r.screens, func(a, b *Client) int {
		return cmp.Or(order[a.screenID()]-order[b.screenID()], cmp.Compare(b.arrival.Since, a.arrival.Since))
	})
	for _, c := range r.screens { // Of two tabs of one browser, only the newer is heard.
		c.screen.speaker, speakers[c.screenID()] = speakers[c.screenID()], false
	}
	r.stale.touch(paced)
}

// leadScreen is the one whose reports the game goes by: the first that the room hears, if it hears any.
func (r *Room) leadScreen() (lead *Client) {
	for _, c := range r.screens {
		if c.screen.reports && (lead == nil || (c.screen.speaker && !lead.screen.speaker)) {
			lead = c
		}
	}
	return lead
}

func (r *Room) watched() bool { return r.leadScreen() != nil }

// hearScreen takes what a page that can show the game says of itself. The game is told what the lead screen
// reports, or a control panel that plays a clip in the TV's place.
func (r *Room) hearScreen(c *Client, message Up) error {
	switch {
	case !r.clients[c]:
	case message.Type == UpShowing && c.rank == access.Owner:
		c.showing = message.On
		r.lineUpScreens()
	case message.Type == UpScreen:
		c.screen.Condition, c.screen.reports = message.Condition, true
		if !slices.Contains([]Snag{"", SnagOffline, SnagGone, SnagRefused}, c.screen.Snag) {
			c.screen.Snag = SnagFile
		}
	case message.Type == UpReport && message.Report != nil && (c == r.leadScreen() || !c.isScreen()):
		r.stale.touch(atOnce) // It may open the buzzers.
		return r.tell(*message.Report)
	}
	return nil
}

func (r *Room) screenViews() (views []ScreenView) {
	paired := 0
	for i, c := range r.screens {
		id := c.screenID()
		if i > 0 && id == r.screens[i-1].screenID() {
			continue
		}
		name := map[string]string{windowScreen: "The TV window", stageScreen: "The host’s screen"}[id]
		if name == "" {
			paired++
			name = fmt.Sprint("TV ", paired)
		}
		views = append(views, ScreenView{ID: id, Name: name, Speaker: c.screen.speaker, Condition: c.screen.Condition})
	}
	return views
}
