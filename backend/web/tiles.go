package web

import (
	"regexp"
	"strings"

	"parlor/backend/engine"
	"parlor/backend/fault"
)

const tilesSetting = "tiles"

// Tiles is where maps get their pictures, and whom they thank.
type Tiles struct {
	// URL has {z}, {x} and {y} in it. If it is empty, maps have only their pins.
	URL    string `json:"url"`
	Credit string `json:"credit"`
}

var (
	usualTiles = Tiles{URL: "https://tile.openstreetmap.org/{z}/{x}/{y}.png", Credit: "© OpenStreetMap contributors"}
	// tileServer is strict, since what it matches goes into a header.
	tileServer = regexp.MustCompile(`^https?://(\{s\}\.)?[A-Za-z0-9.-]+(:\d+)?/`)
)

func (s *Site) currentTiles() (Tiles, error) {
	tiles := usualTiles
	err := s.Store.Setting(tilesSetting, &tiles)
	return tiles, err
}

func (s *Site) tiles(*call) (any, error) { return s.currentTiles() }

func (s *Site) chooseTiles(_ *call, tiles Tiles) (any, error) {
	tiles = Tiles{strings.TrimSpace(tiles.URL), engine.CleanText(tiles.Credit)}
	has := func(part string) bool { return strings.Contains(tiles.URL, part) }
	if tiles.URL != "" && (!tileServer.MatchString(tiles.URL) || !has("{z}") || !has("{x}") || !has("{y}")) {
		return nil, fault.New(fault.Invalid, "A tile address looks like %s.", usualTiles.URL)
	}
	return tiles, s.Store.SaveSetting(tilesSetting, tiles)
}

// withMap lets a page load tiles.
func withMap(serve func(*Site, *call) (any, error)) func(*Site, *call) (any, error) {
	return func(s *Site, c *call) (any, error) {
		tiles, _ := s.currentTiles() // A page is of use without them.
		if server := strings.TrimSuffix(tileServer.FindString(tiles.URL), "/"); server != "" {
			c.amendPolicy("img-src ", "img-src "+strings.Replace(server, "{s}", "*", 1)+" ")
		}
		return serve(s, c)
	}
}
