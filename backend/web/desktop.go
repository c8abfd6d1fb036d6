package web

import (
	"parlor/backend/access"
	"parlor/backend/fault"
)

// Desktop is what only a desktop app can do. The owner's pages reach it through /api/desktop.
type Desktop interface {
	// Screens counts the monitors. A mirrored pair is one.
	Screens() int
	// OpenTV shows the page at url in a window of its own: full screen on another monitor if there is one.
	// It replaces a TV window that is already open.
	OpenTV(url string) error
	// CloseTV closes the TV window, if it is open.
	CloseTV()
	// Fullscreen fills the screen with the host's own window and hides its menus, or undoes that.
	Fullscreen(on bool)
	// PickFiles asks for board files with the system's dialog, and offers them for import. It does not wait.
	PickFiles()
}

// Switch turns something on or off.
type Switch struct {
	On bool `json:"on"`
}

func onDesktop(act func(*Site, *call) error) func(*Site, *call) (any, error) {
	return func(s *Site, c *call) (any, error) {
		if s.Desktop == nil {
			return nil, fault.New(fault.NotFound, "This Parlor runs without a window.")
		}
		return done{}, act(s, c)
	}
}

func (s *Site) openTV(*call) error {
	secret := s.Keeper.Link(access.Grant{Rank: access.TV, Window: true})
	return s.Desktop.OpenTV(s.Network.Local().URL("/tv#link=" + secret))
}

func (s *Site) closeTV(*call) error {
	s.Desktop.CloseTV()
	return nil
}

func (s *Site) fullscreen(c *call) error {
	to, err := body[Switch](c)
	if err == nil {
		s.Desktop.Fullscreen(to.On)
	}
	return err
}

func (s *Site) pickFiles(*call) error {
	s.Desktop.PickFiles()
	return nil
}
