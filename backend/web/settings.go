package web

import (
	"context"

	"parlor/backend/outdoors"
)

// Installation is what lasts longer than a [Site]: a change of data replaces the site that asked for it.
type Installation interface {
	Settings() Settings
	// SetPort has guests sent to another port from now on. The old one goes on answering until Parlor stops.
	SetPort(port int) error
	// Terminals leaves out what the hub knows.
	Terminals() Terminals
	// SwitchTerminals opens SSH at a port, or closes it. Any change hangs up on those who are connected.
	SwitchTerminals(on bool, port int) error
	Outdoors() outdoors.State
	// GoOutdoors takes another way from the internet, or none.
	GoOutdoors(choice outdoors.Choice) error
	// MoveData takes all that is stored to another folder.
	MoveData(folder string) error
	// Restore puts the backup in a file in the place of all that is stored.
	Restore(ctx context.Context, file string) error
}

// Settings are those of the whole app.
type Settings struct {
	Port int `json:"port"`
	// FixedPort is set if the port was given on the command line.
	FixedPort bool `json:"fixedPort"`
	// Folder holds the data, and Log is the path of the log file.
	Folder string `json:"folder"`
	Log    string `json:"log"`
	// Playing is set while a game keeps the data from being moved.
	Playing bool `json:"playing,omitzero"`
}

// PortChoice asks for a port.
type PortChoice struct {
	Port int `json:"port"`
}

// Folder names one. In an answer it is empty if the host cancelled.
type Folder struct {
	Path string `json:"path"`
}

func (s *Site) settings(*call) (any, error) { return s.Installation.Settings(), nil }

func (s *Site) setPort(_ *call, choice PortChoice) (any, error) {
	err := s.Installation.SetPort(choice.Port)
	return s.Installation.Settings(), err
}

func (s *Site) moveData(_ *call, folder Folder) (any, error) {
	err := s.Installation.MoveData(folder.Path)
	return s.Installation.Settings(), err
}
