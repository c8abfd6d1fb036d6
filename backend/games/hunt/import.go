package hunt

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"parlor/backend/fault"
	"parlor/backend/games/hunt/content"
	"parlor/backend/games/hunt/formats"
	"parlor/backend/library"
	"parlor/backend/library/gather"
	"parlor/backend/library/media"
	"parlor/backend/library/sheet"
	"parlor/backend/library/unzip"
	"parlor/hunts"
)

// Preview is a file as it would be imported.
type Preview struct {
	Outline Outline `json:"outline"`
	// Titles are those of its stations. Places is set if it has nothing else, and so adds them to a hunt that is there.
	Titles []string `json:"titles"`
	Places bool     `json:"places,omitzero"`
	// Changed is what had to be clamped or skipped.
	Changed  []content.Finding `json:"changed,omitzero"`
	Problems []content.Finding `json:"problems"`
}

// glance is as much of a file as it takes to tell what it is.
const glance = 64 << 10

var (
	huntFile = regexp.MustCompile(`(?i)(hunt\.json|\.kml)$`)
	// A deck may have a pack of stations, but its cards are texts.
	huntText = regexp.MustCompile(
		`(?s)^([^{]*` + "```" + `[^{]*|\s*(/[/*][^{]*)?)` +
			`\{(.*[\s,{])?["']?(stations["']?\s*:\s*\[\s*[{\]]|time_limit_sec["']?\s*:)`)
)

func startOf(data []byte) string {
	start, _, _ := sheet.Decode(data[:min(len(data), glance)], "") // What is no text is no hunt.
	return start
}

// unpack returns the definition or the map in an archive, and the files beside it.
func unpack(data []byte) ([]byte, gather.Folder, error) {
	archive, err := unzip.Open(data)
	if err != nil {
		return nil, nil, err
	}
	names := archive.Names()
	at := slices.IndexFunc(names, huntFile.MatchString)
	if at < 0 {
		return nil, nil, fault.New(fault.NotFound, "This archive holds no hunt.json, and no KML file.")
	}
	data, err = archive.Read(names[at], formats.MaxPlaces)
	return data, gather.Listed(names, archive.Open), err
}

func claim(source library.Source) library.Claim {
	if unzip.Is(source.Data) {
		if archive, err := unzip.Open(source.Data); err == nil && slices.ContainsFunc(archive.Names(), huntFile.MatchString) {
			return library.Certain
		}
		return library.Foreign
	}
	start, name := startOf(source.Data), strings.ToLower(source.Name)
	named := slices.ContainsFunc([]string{".gpx", ".kml", ".geojson", suffix}, func(end string) bool {
		return strings.HasSuffix(name, end)
	})
	// Every import comes by here, and the pattern takes far longer than the search.
	hinted := strings.Contains(start, "stations") || strings.Contains(start, "time_limit_sec")
	if named || formats.HasPlaces(start) || (hinted && huntText.MatchString(start)) {
		return library.Certain
	}
	return library.Foreign
}

func readBundled(fileName string, data []byte) (library.Draft, error) {
	pictures := func(name string) (io.ReadCloser, error) { return hunts.Pictures.Open("pictures/" + name) }
	return read(library.Source{Name: fileName, Data: data, Gatherer: gather.New(nil, pictures)})
}

func read(source library.Source) (_ library.Draft, err error) {
	data, own := source.Data, gather.Folder(func(string) (io.ReadCloser, error) { return nil, fs.ErrNotExist })
	if unzip.Is(data) {
		if data, own, err = unpack(data); err != nil {
			return library.Draft{}, err
		}
	}
	parse, places := formats.Read, formats.HasPlaces(startOf(data))
	if places {
		parse = formats.ReadPlaces
	}
	hunt, changed, err := parse(data)
	if err != nil {
		return library.Draft{}, err
	}
	files, missed := findPictures(hunt, source.Gatherer, own)
	preview := Preview{
		Outline: outlineOf(hunt), Titles: []string{}, Places: places, Changed: append(changed, missed...),
		Problems: hunt.Problems(),
	}
	for _, station := range hunt.Stations {
		preview.Titles = append(preview.Titles, cmp.Or(station.Title, station.ID))
	}
	stem, _, _ := strings.Cut(source.Name, ".")
	return library.Draft{
		Name: cmp.Or(hunt.Name, sheet.Title(stem), untitled), Media: files, Preview: preview,
		Body: func(name string) ([]byte, error) {
			named := *hunt
			named.Name = name
			return finish(named, nil)
		},
		Over: func(body []byte) ([]byte, error) {
			old, err := decode(body)
			if err != nil {
				return nil, err
			} else if places {
				return finish(withPlaces(*old, hunt.Stations), old)
			}
			return finish(inPlaceOf(old, *hunt), old)
		},
	}, nil
}

// findPictures leaves a hunt the pictures whose files have come with it. It says why any other that came is of no use.
func findPictures(hunt *content.Hunt, g *gather.Gatherer, own gather.Folder) ([]media.File, []content.Finding) {
	var files []media.File
	var missed []content.Finding
	named := hunt.Named()
	wants := make([]gather.Want, len(named))
	for i, picture := range named {
		if wants[i] = (gather.Want{Kind: media.AsPicture, Name: picture.Name}); picture.Sound {
			wants[i].Kind = media.AsSound
		}
		if strings.HasPrefix(picture.Media, packedPictures) {
			wants[i].Name = picture.Media
		}
	}
	found := g.Find(wants, own)
	hunt.Pictures = nil
	for i, picture := range named {
		file, err := found[wants[i]].File, found[wants[i]].Err
		if err == nil {
			file, err = media.Portable(file.Data)
		}
		if picture.Media = file.ID; err == nil {
			files, hunt.Pictures = append(files, file), append(hunt.Pictures, picture)
		} else if !fault.Is(err, fault.NotFound) {
			missed = append(missed, content.Finding{Path: "pictures", Message: fmt.Sprintf("“%s”: %v", picture.Name, err)})
		}
	}
	return files, missed
}

// withPlaces adds stations under ids that are free, so that none takes over another's progress.
func withPlaces(hunt content.Hunt, places []content.Station) content.Hunt {
	hunt.Stations = slices.Clone(hunt.Stations)
	for _, station := range places {
		station.ID = ""
		hunt.Stations = append(hunt.Stations, station)
	}
	return hunt
}

// inPlaceOf keeps the old hunt's pictures, and its name unless the file has one.
func inPlaceOf(old *content.Hunt, hunt content.Hunt) content.Hunt {
	kept := slices.DeleteFunc(slices.Clone(old.Pictures), func(p content.Picture) bool { return hunt.Media(p.Name) != "" })
	hunt.Name, hunt.Pictures = cmp.Or(hunt.Name, old.Name), append(kept, hunt.Pictures...)
	return hunt
}

func finish(hunt content.Hunt, before *content.Hunt) ([]byte, error) {
	name := hunt.Name
	if _, err := hunt.Tidy(); err != nil {
		return nil, err
	}
	hunt.Name = name
	hunt.GiveCodes(before, lot())
	return json.Marshal(hunt)
}
