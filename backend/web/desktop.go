package web

import (
	"cmp"
	"path/filepath"

	"parlor/backend/access"
	"parlor/backend/fault"
	"parlor/backend/library"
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

// Saver is a [Desktop] that can save a file, which its page cannot download as a browser's would.
type Saver interface {
	// SaveFile asks where with the system's dialog, and waits. The path is empty if the host cancelled.
	SaveFile(name string, data []byte) (path string, err error)
}

// Browser is a [Desktop] that can open a page in the system's browser, since its own window cannot open another.
type Browser interface{ Browse(url string) }

// Chooser is a [Desktop] with the system's dialogs for places. Each waits, and returns no path if the host cancelled.
type Chooser interface {
	// ChooseFile asks where to save a file, and suggests its name.
	ChooseFile(title, name string) (path string, err error)
	ChooseFolder(title string) (path string, err error)
}

// Revealer is a [Desktop] that can show a folder in the system's file manager.
type Revealer interface{ Reveal(folder string) error }

// Saving asks for a document in a format, for the results of a Game, for a Backup of everything, or with none of them
// for the blank template of a Kind, which is the quiz unless it is given.
type Saving struct {
	Document string `json:"document,omitzero"`
	Format   string `json:"format,omitzero"`
	Game     string `json:"game,omitzero"`
	Backup   bool   `json:"backup,omitzero"`
	Kind     string `json:"kind,omitzero"`
}

// Saved has no Path if the host cancelled.
type Saved struct {
	Path string `json:"path,omitzero"`
}

var errNoWindow = fault.New(fault.NotFound, "This Parlor runs without a window.")

// Switch turns something on or off.
type Switch struct {
	On bool `json:"on"`
}

func onDesktop(act func(*Site, *call) error) func(*Site, *call) (any, error) {
	return func(s *Site, c *call) (any, error) {
		if s.Desktop == nil {
			return nil, errNoWindow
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

func (s *Site) pickFolder(*call) (any, error) {
	chooser, ok := s.Desktop.(Chooser)
	if !ok {
		return nil, errNoWindow
	}
	path, err := chooser.ChooseFolder("Move Parlor's data to")
	return Folder{path}, err
}

// reveal shows the data folder, or with ?log the one that the log is in.
func (s *Site) reveal(c *call) (any, error) {
	revealer, ok := s.Desktop.(Revealer)
	if !ok {
		return nil, errNoWindow
	}
	settings := s.Installation.Settings()
	if c.URL.Query().Has("log") {
		return done{}, revealer.Reveal(filepath.Dir(settings.Log))
	}
	return done{}, revealer.Reveal(settings.Folder)
}

func (s *Site) saveFile(c *call, saving Saving) (any, error) {
	if saving.Backup {
		return s.saveBackup(c)
	}
	saver, ok := s.Desktop.(Saver)
	if !ok {
		return nil, errNoWindow
	}
	var file library.File
	var err error
	switch {
	case saving.Document != "":
		file, err = s.Library.Export(saving.Document, saving.Format)
	case saving.Game != "":
		file, err = s.resultsFile(saving.Game, "")
	default:
		file, err = s.Library.Template(cmp.Or(saving.Kind, templateKind))
	}
	if err != nil {
		return nil, err
	}
	path, err := saver.SaveFile(file.Name, file.Data)
	return Saved{path}, err
}
