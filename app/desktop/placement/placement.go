// Package placement decides where windows go: where the host's was last time, and which monitor is free for the TV's.
package placement

import (
	"encoding/json"
	"image"
	"os"
	"path/filepath"
)

// The smallest size that the host's pages are laid out for.
const (
	MinWidth  = 1000
	MinHeight = 640
)

const (
	defaultWidth  = 1280
	defaultHeight = 800
	largest       = 16384 // beyond any desk; toolkits crash on absurd sizes

	fileName = "window.json"
)

// Placement is how the host's window was left.
type Placement struct {
	Width     int          `json:"width"`
	Height    int          `json:"height"`
	Corner    *image.Point `json:"corner,omitempty"` // the top left; nil leaves the window centred
	Maximised bool         `json:"maximised"`
}

// Load returns the placement saved in dir. If there is none that makes sense, it returns that of a first launch.
func Load(dir string) Placement {
	var saved Placement
	text, err := os.ReadFile(filepath.Join(dir, fileName))
	if err != nil || json.Unmarshal(text, &saved) != nil || !saved.plausible() {
		return Placement{Width: defaultWidth, Height: defaultHeight}
	}
	return saved
}

func (p Placement) plausible() bool {
	return p.Width >= MinWidth && p.Height >= MinHeight && max(p.Width, p.Height) <= largest
}

// Save keeps the placement in dir. It is not atomic, since [Load] forgives a torn file.
func (p Placement) Save(dir string) error {
	text, err := json.Marshal(p)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, fileName), text, 0o600)
}
