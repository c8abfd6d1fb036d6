package room

import (
	"log/slog"
	"slices"
	"sync"

	"parlor/backend/engine"
	"parlor/backend/store"
)

const (
	soundSetting = "sound"
	usualVolume  = 80
	maxVolume    = 100
)

// Volume is how loud the TVs are. It belongs to the house, and not to a game.
type Volume struct {
	// Level is from 0 to 100.
	Level int  `json:"level"`
	Muted bool `json:"muted,omitzero"`
}

// soundChoice is stored as JSON.
type soundChoice struct {
	Volume Volume `json:"volume"`
	// Speakers says of each screen that the host has decided on whether it is heard.
	Speakers map[string]bool `json:"speakers,omitzero"`
}

// mixer keeps the host's choices of sound. It is safe for concurrent use.
type mixer struct {
	store *store.Store

	mu     sync.Mutex
	choice soundChoice
	seen   map[string]int // screens, by the order in which they first came
}

func newMixer(data *store.Store) *mixer {
	m := &mixer{store: data, choice: soundChoice{Volume: Volume{Level: usualVolume}}, seen: map[string]int{}}
	if err := data.Setting(soundSetting, &m.choice); err != nil {
		slog.Warn("the sound settings could not be read, so the usual ones are used", "error", err)
	}
	return m
}

func (m *mixer) volume() Volume {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.choice.Volume
}

// arrange ranks the screens, and says which are heard: those that the host picked, or failing that the first that
// the host has not silenced. Two TVs in one room would echo.
func (m *mixer) arrange(ids []string) (order map[string]int, speakers map[string]bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	order, speakers = map[string]int{}, map[string]bool{}
	var undecided []string
	for _, id := range ids {
		if m.seen[id] == 0 {
			m.seen[id] = len(m.seen) + 1
		}
		order[id] = m.seen[id]
		if picked, decided := m.choice.Speakers[id]; picked {
			speakers[id] = true
		} else if !decided {
			undecided = append(undecided, id)
		}
	}
	if len(speakers) == 0 && len(undecided) > 0 {
		speakers[slices.MinFunc(undecided, func(a, b string) int { return order[a] - order[b] })] = true
	}
	return order, speakers
}

func (m *mixer) change(edit func(choice *soundChoice)) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	choice := m.choice
	edit(&choice)
	if err := m.store.SaveSetting(soundSetting, choice); err != nil {
		return err
	}
	m.choice = choice
	return nil
}

// SetVolume turns the TVs up, down or off.
type SetVolume struct {
	Volume
}

func (c SetVolume) run(r *Room) error {
	if c.Level < 0 || c.Level > maxVolume {
		return engine.Refuse("The volume is from 0 to %d.", maxVolume)
	}
	return r.hub.mixer.change(func(choice *soundChoice) { choice.Volume = c.Volume })
}

// SetSpeakers says which of the screens that are connected are heard.
type SetSpeakers struct {
	Screens []string `json:"screens"`
}

func (c SetSpeakers) run(r *Room) error {
	speakers := map[string]bool{}
	for _, screen := range r.screens {
		speakers[screen.screenID()] = slices.Contains(c.Screens, screen.screenID())
	}
	err := r.hub.mixer.change(func(choice *soundChoice) { choice.Speakers = speakers })
	r.lineUpScreens()
	return err
}
