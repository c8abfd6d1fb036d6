package formats

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const gpx = `<?xml version="1.0" encoding="UTF-8"?>
<gpx version="1.1" xmlns="http://www.topografix.com/GPX/1/1">
  <wpt lat="50.08" lon="14.42"><name>Lípa</name><desc>Za kostelem</desc></wpt>
  <wpt lat="-33.5" lon="-70.25"><name><![CDATA[Tůň & most]]></name></wpt>
  <trk><trkseg><trkpt lat="1" lon="1"/></trkseg></trk>
</gpx>`

func TestTheSamePlacesAreReadFromEveryFormat(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(gpx)
	windows, _ := charmap.Windows1250.NewEncoder().String(strings.Replace(gpx, "UTF-8", "windows-1250", 1))
	for how, text := range map[string]string{
		"GPX": gpx, "UTF-16": wide, "a code page": windows, "Notepad": "\ufeff" + strings.ReplaceAll(gpx, "\n", "\r\n"),
		"a route": strings.NewReplacer("<wpt", "<rtept", "</wpt", "</rtept").Replace(gpx),
		"KML": `<kml xmlns="http://www.opengis.net/kml/2.2"><Document><Folder>
			<Placemark><name>Lípa</name>
<description><![CDATA[<br><p>Za&nbsp;kostelem</p>]]></description>
				<Point><coordinates> 14.42,50.08,210 </coordinates></Point></Placemark>
			<Placemark><name>Way</name><LineString><coordinates>1,1 2,2</coordinates></LineString></Placemark>
			<Placemark><name>Tůň &amp; most</name><Point><coordinates>-70.25,-33.5</coordinates></Point></Placemark>
			</Folder></Document></kml>`,
		"GeoJSON": `{"type": "FeatureCollection", "features": [
			{"type": "Feature", "properties": {"name": "Lípa", "description": "Za kostelem"},
				"geometry": {"type": "Point", "coordinates": [14.42, 50.08, 210]}},
			{"type": "Feature", "properties": null, "geometry": {"type": "LineString", "coordinates": [[1, 1], [2, 2]]}},
			{"type": "Feature", "properties": {"title": "Tůň & most"},
				"geometry": {"type": "MultiPoint", "coordinates": [[-70.25, -33.5]]}}]}`,
	} {
		hunt, _, err := ReadPlaces([]byte(text))
		if err != nil {
			t.Fatalf("%s: %v", how, err)
		}
		got := ""
		for _, s := range hunt.Stations {
			got += fmt.Sprintf("%s %s (%s) %v,%v; ", s.ID, s.Title, s.NavText, *s.Lat, *s.Lng)
		}
		if got != "s1 Lípa (Za kostelem) 50.08,14.42; s2 Tůň & most () -33.5,-70.25; " {
			t.Errorf("%s: got %s", how, got)
		}
	}
}

func TestPlacesThatCannotBeUsedSayWhy(t *testing.T) {
	for text, why := range map[string]string{
		gpx[:150]: "cut short",
		`<gpx><trk><trkseg><trkpt lat="1" lon="1"/></trkseg></trk></gpx>`:  "no points",
		`{"type": "Point", "coordinates": [-743000, -1043000]}`:            "WGS 84",
		`<gpx><wpt lat="NaN" lon="1"/></gpx>`:                              "WGS 84",
		"<gpx>" + strings.Repeat(`<wpt lat="1" lon="1"/>`, 101) + "</gpx>": "holds 100",
		strings.Repeat(" ", MaxPlaces+1):                                   "at most 20 MB",
	} {
		if _, _, err := ReadPlaces([]byte(text)); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("%.60s: got %v, want %s", text, err, why)
		}
	}
}
