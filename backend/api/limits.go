package api

import (
	"net/url"
	"strings"
	"time"

	"parlor/backend/api/keys"
	"parlor/backend/api/meter"
	"parlor/backend/fault"
)

const (
	boundsSetting = "bounds"
	// maxStations is all that a hunt can hold.
	maxStations, maxOrigins = 100, 20
	activityShown           = 50
)

// Bounds are what the owner has set besides the counters. They are stored as JSON.
type Bounds struct {
	// Games is the size of the library from which assistants add no more, and Stations the most that they give a hunt.
	Games    int `json:"games"`
	Stations int `json:"stations"`
	// Origins are the web sites whose pages may call, as a browser names them.
	Origins []string `json:"origins"`
}

// Limits are all that the owner can set. A counter that is left out stays as it is.
type Limits struct {
	Bounds
	Counters map[meter.Counter]int `json:"counters"`
}

func (s *Service) loadBounds() error {
	bounds := &Bounds{Games: 2000, Stations: maxStations, Origins: []string{}}
	s.bounds.Store(bounds)
	return s.store.Setting(boundsSetting, bounds)
}

// Bounds returns them as they are now.
func (s *Service) Bounds() Bounds { return *s.bounds.Load() }

// SetLimits takes effect from the next call.
func (s *Service) SetLimits(limits Limits) error {
	bounds := Bounds{limits.Games, limits.Stations, []string{}}
	for _, typed := range limits.Origins {
		origin := strings.ToLower(strings.TrimSuffix(strings.TrimSpace(typed), "/"))
		if site, err := url.Parse(origin); err == nil && site.Host != "" && origin == site.Scheme+"://"+site.Host {
			bounds.Origins = append(bounds.Origins, origin)
		} else if origin != "" {
			return fault.New(fault.Invalid, "“%.60s” is not a site such as https://example.org, with no path.", typed)
		}
	}
	switch {
	case bounds.Games < 1 || bounds.Games > meter.MaxLimit:
		return fault.New(fault.Invalid, "The cap on games is from 1 to %d.", meter.MaxLimit)
	case bounds.Stations < 1 || bounds.Stations > maxStations:
		return fault.New(fault.Invalid, "The cap on stations is from 1 to %d.", maxStations)
	case len(bounds.Origins) > maxOrigins:
		return fault.New(fault.Invalid, "Up to %d sites may call.", maxOrigins)
	}
	if err := s.Meter.SetLimits(limits.Counters); err != nil {
		return err
	}
	if err := s.store.SaveSetting(boundsSetting, bounds); err != nil {
		return err
	}
	s.bounds.Store(&bounds)
	return nil
}

func (s *Service) roomForGames() (int, error) {
	held, err := s.store.CountDocuments()
	return max(0, s.Bounds().Games-held), err
}

// Left is what every answer tells an assistant: how many more of each there is room for. What has no limit is absent.
type Left struct {
	Calls     *int `json:"calls,omitzero"`
	Changes   *int `json:"changes,omitzero"`
	Creations int  `json:"creations"`
}

// Left counts calls by the day and the month, since the minute is soon over.
func (s *Service) Left() (Left, error) {
	room, err := s.roomForGames()
	left := Left{Creations: room}
	if reading, ok := s.Meter.Tightest(meter.AIDay, meter.AIMonth); ok {
		left.Calls = new(reading.Left())
	}
	if reading, ok := s.Meter.Tightest(meter.Changes); ok {
		left.Changes = new(reading.Left())
	}
	if reading, ok := s.Meter.Tightest(meter.Creations); ok {
		left.Creations = min(room, reading.Left())
	}
	return left, err
}

// Allowance is an assistant's limits in full.
type Allowance struct {
	Counters     []Count `json:"counters"`
	MaxGames     int     `json:"maxGames"`
	RoomForGames int     `json:"roomForGames"`
	MaxStations  int     `json:"maxStations"`
}

// Count is how a counter stands. One without a Limit has none.
type Count struct {
	What     string    `json:"what"`
	Limit    int       `json:"limit,omitzero"`
	Used     int       `json:"used"`
	ResetsAt time.Time `json:"resetsAt,omitzero"`
}

// Allowance returns that of assistants.
func (s *Service) Allowance() (Allowance, error) {
	room, err := s.roomForGames()
	allowance := Allowance{MaxGames: s.Bounds().Games, RoomForGames: room, MaxStations: s.Bounds().Stations}
	for _, r := range s.Meter.Read(meter.AIMinute, meter.AIDay, meter.AIMonth, meter.Changes, meter.Creations) {
		count := Count{What: r.Label, Limit: r.Limit, Used: r.Used}
		if r.ResetsAt != 0 {
			count.ResetsAt = instant(r.ResetsAt)
		}
		allowance.Counters = append(allowance.Counters, count)
	}
	return allowance, err
}

// Activity is the last calls of assistants, the newest first.
type Activity struct {
	Calls []Deed `json:"calls"`
}

// Deed is one of them. It says nothing of a game that has since been closed.
type Deed struct {
	At      time.Time `json:"at"`
	By      string    `json:"by"`
	What    string    `json:"what"`
	Game    string    `json:"game,omitzero"`
	Refused bool      `json:"refused,omitzero"`
}

// Activity returns it.
func (s *Service) Activity(caller Caller) (Activity, error) {
	calls, err := s.Meter.Calls(string(keys.AI), 0, activityShown)
	activity := Activity{[]Deed{}}
	for _, call := range calls {
		if _, closed := s.reach(caller, call.Document); closed != nil {
			call.Document = ""
		}
		deed := Deed{instant(call.At), call.Caller, call.What, call.Document, call.Refusal != ""}
		activity.Calls = append(activity.Calls, deed)
	}
	return activity, err
}
