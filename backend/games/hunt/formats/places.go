package formats

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"html"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"

	"parlor/backend/fault"
	"parlor/backend/games/hunt/content"
	"parlor/backend/library/sheet"
)

// MaxPlaces is in bytes. It leaves room for a day's track beside the waypoints.
const MaxPlaces = 20 << 20

var (
	xmlPlaces  = regexp.MustCompile(`(?s)^\s*<(.*<)?(\w+:)?(gpx|kml)[\s>]`)
	jsonPlaces = regexp.MustCompile(`(?s)^\s*\{.*"type"\s*:\s*"(FeatureCollection|Feature|Point|MultiPoint)"`)
	// Maps describe their places in HTML.
	lineEnds = regexp.MustCompile(`(?i)<br\s*/?>|</(p|div|li|tr|h\d)>`)
	declared = regexp.MustCompile(`^<\?xml[^>]*encoding=["']([\w-]+)`)
)

// HasPlaces reports whether a text starts as GPX, KML or GeoJSON does.
func HasPlaces(start string) bool {
	hinted := strings.Contains(start, `"Feature`) || strings.Contains(start, `Point"`) // It saves the slow pattern.
	return xmlPlaces.MatchString(start) || (hinted && jsonPlaces.MatchString(start))
}

// place is a point of any of the three formats.
type place struct {
	name, text string
	// lat and lng are as they were written.
	lat, lng string
}

// ReadPlaces returns a hunt that has only stations: one for each point of a GPX, KML or GeoJSON file, in its order.
func ReadPlaces(data []byte) (*content.Hunt, []content.Finding, error) {
	if len(data) > MaxPlaces {
		return nil, nil, fault.New(fault.TooLarge, "A file of places has at most %d MB.", MaxPlaces>>20)
	}
	text, err := decodePlaces(data)
	if err != nil {
		return nil, nil, err
	}
	read := readGeoJSON
	if strings.HasPrefix(strings.TrimSpace(text), "<") {
		read = readXML
	}
	places, err := read(text)
	switch {
	case err != nil:
		return nil, nil, fault.New(fault.Invalid, "This file of places is damaged or cut short (%.200v).", err)
	case len(places) == 0:
		return nil, nil, fault.New(fault.Invalid,
			"This file has no points. Stations are made of waypoints or pins, and not of tracks, lines or areas.")
	}
	hunt := content.New()
	for i, p := range places {
		lat, unreadLat := strconv.ParseFloat(strings.TrimSpace(p.lat), 64)
		lng, unreadLng := strconv.ParseFloat(strings.TrimSpace(p.lng), 64)
		pin := content.Position{Lat: lat, Lng: lng}
		if cmp.Or(unreadLat, unreadLng) != nil || !pin.OnEarth() {
			return nil, nil, fault.New(fault.Invalid,
				"Point %d is at %.20q, %.20q, which is no latitude and longitude in degrees (WGS 84).", i+1, p.lat, p.lng)
		}
		station := content.Station{Title: p.name, NavText: html.UnescapeString(lineEnds.ReplaceAllString(p.text, "\n"))}
		station.SetPin(pin)
		hunt.Stations = append(hunt.Stations, station)
	}
	changed, err := hunt.Tidy()
	return hunt, changed, err
}

// decodePlaces believes an XML declaration only of a file that is not UTF-8, since editors leave old ones standing.
func decodePlaces(data []byte) (string, error) {
	if found := declared.FindSubmatch(data); found != nil && !utf8.Valid(data) {
		if encoding, err := htmlindex.Get(string(found[1])); err == nil && !strings.EqualFold(string(found[1]), "utf-8") {
			return encoding.NewDecoder().String(string(data))
		}
	}
	text, _, err := sheet.Decode(data, "")
	return text, err
}

// xmlPoint is a GPX waypoint or a KML placemark.
type xmlPoint struct {
	Lat         string   `xml:"lat,attr"`
	Lon         string   `xml:"lon,attr"`
	Name        string   `xml:"name"`
	Desc        string   `xml:"desc"`
	Description string   `xml:"description"`
	Point       []string `xml:"Point>coordinates"`
	Points      []string `xml:"MultiGeometry>Point>coordinates"`
}

// readXML takes a route's points only from a file that has no waypoints, which they would mostly repeat.
func readXML(text string) ([]place, error) {
	decoder := xml.NewDecoder(strings.NewReader(strings.TrimSpace(text)))
	decoder.Entity = xml.HTMLEntity
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	found := map[string][]place{}
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		start, _ := token.(xml.StartElement)
		kind := start.Name.Local
		if kind != "wpt" && kind != "rtept" && kind != "Placemark" {
			continue
		}
		var point xmlPoint
		if err := decoder.DecodeElement(&point, &start); err != nil {
			return nil, err
		}
		if kind != "Placemark" {
			found[kind] = append(found[kind], place{point.Name, point.Desc, point.Lat, point.Lon})
		}
		for _, coordinates := range append(point.Point, point.Points...) {
			lng, rest, _ := strings.Cut(coordinates, ",")
			lat, _, _ := strings.Cut(rest, ",")
			found["wpt"] = append(found["wpt"], place{point.Name, point.Description, lat, lng})
		}
	}
	if len(found["wpt"]) > 0 {
		return found["wpt"], nil
	}
	return found["rtept"], nil
}

// geoJSON is any of its objects.
type geoJSON struct {
	Type        string
	Features    []geoJSON
	Geometry    *geoJSON
	Geometries  []geoJSON
	Coordinates json.RawMessage
	Properties  struct{ Name, Title, Description, Desc any }
}

func readGeoJSON(text string) ([]place, error) {
	var top geoJSON
	if err := json.Unmarshal([]byte(text), &top); err != nil {
		return nil, err
	}
	return top.places(place{})
}

func (g *geoJSON) places(named place) (places []place, err error) {
	if p := g.Properties; g.Geometry != nil {
		named.name, named.text = firstText(p.Name, p.Title), firstText(p.Description, p.Desc)
	}
	var points [][]json.Number
	switch g.Type {
	case "Point":
		err = json.Unmarshal(fmt.Appendf(nil, "[%s]", g.Coordinates), &points)
	case "MultiPoint":
		err = json.Unmarshal(g.Coordinates, &points)
	}
	for _, point := range points {
		if len(point) >= 2 { // An empty one stands for no place.
			places = append(places, place{named.name, named.text, point[1].String(), point[0].String()})
		}
	}
	parts := append(g.Features, g.Geometries...) //nolint:gocritic // An object has one of the two.
	if g.Geometry != nil {
		parts = append(parts, *g.Geometry)
	}
	for _, part := range parts {
		more, failure := part.places(named)
		places, err = append(places, more...), cmp.Or(err, failure)
	}
	return places, err
}

func firstText(values ...any) string {
	for _, value := range values {
		if text, _ := scalarText(value); text != "" {
			return text
		}
	}
	return ""
}
