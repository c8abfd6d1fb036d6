package formats

import (
	"cmp"
	"encoding/base64"
	"maps"
	"slices"
	"strings"

	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
	"parlor/backend/library/media"
	"parlor/backend/library/sheet"
)

// A mediaUse is an embedded file, and what a side says that it is.
type mediaUse struct {
	key    string
	medium content.Medium
}

type unpackedMedia struct {
	id  string
	err error
}

// readSide never fails for a file's sake: the clue stays, and plays without it.
func (j *jsonReader) readSide(at content.Place, from jsonSide) content.Side {
	side := newSide(sheet.Tidy(from.Type), sheet.Tidy(from.Text))
	side.TopCaption, side.BottomCaption = sheet.Tidy(from.TopCaption), sheet.Tidy(from.BottomCaption)
	side.AudioOnly, side.Start, side.End = from.AudioOnly, from.Parlor.Start, from.Parlor.End
	side.Rebus = j.readRebus(at, from.Parlor.Rebus)
	key := string(from.MediaID)
	switch {
	case key == "":
		j.warnOfLink(at, side)
		return side
	case mediaKinds[side.Medium] == "":
		j.warn(at, "A text has no use for a file, so %s was left out.", quote(key))
		return side
	}
	id, err := j.unpack(mediaUse{key, side.Medium})
	if err != nil {
		j.warn(at, "This clue plays without its %s. %s", mediaKinds[side.Medium], fault.Of(err).Message)
		side.Link = cmp.Or(side.Link, sheet.Tidy(key)) // or a side without captions would count as empty
		return side
	}
	if side.Link != "" {
		j.warn(at, "The %s comes with the board, so the text %s was left out.", mediaKinds[side.Medium], quote(side.Link))
	}
	side.Media, side.Link = id, ""
	return side
}

// readRebus gives up a rebus that lacks a tile's picture. Its own picture is then an ordinary one.
func (j *jsonReader) readRebus(at content.Place, tiles []jsonTile) *content.Rebus {
	if len(tiles) == 0 {
		return nil
	}
	rebus := new(content.Rebus)
	for _, from := range tiles {
		tile := content.RebusTile{Text: sheet.Tidy(from.Text)}
		if from.MediaID != "" {
			var err error
			if tile.Media, err = j.unpack(mediaUse{from.MediaID, content.Image}); err != nil {
				j.warn(at, "This rebus can be played, but not edited. %s", fault.Of(err).Message)
				return nil
			}
		}
		rebus.Tiles = append(rebus.Tiles, tile)
	}
	return rebus
}

// unpack adds an embedded file to the import, and returns its ID.
func (j *jsonReader) unpack(use mediaUse) (string, error) {
	if done, ok := j.unpacked[use]; ok {
		return done.id, done.err
	}
	file, err := j.prepare(use)
	j.unpacked[use] = unpackedMedia{file.ID, err}
	if err == nil {
		j.addMedia(file)
	}
	return file.ID, err
}

func (j *jsonReader) prepare(use mediaUse) (media.File, error) {
	embedded, ok := j.embedded[use.key]
	if !ok {
		return media.File{}, fault.New(fault.Invalid, "The file %s did not come with the board.", quote(use.key))
	}
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(embedded.Data, "=\r\n"))
	if err != nil {
		return media.File{}, fault.New(fault.Invalid, "The file %s is damaged. Export the board again.", quote(use.key))
	}
	return mediaKinds[use.medium].Prepare(data)
}

func (j *jsonReader) warnOfUnusedMedia() {
	for use := range j.unpacked {
		delete(j.embedded, use.key)
	}
	unused := slices.Sorted(maps.Keys(j.embedded))
	for i, key := range unused {
		unused[i] = quote(key)
	}
	if len(unused) > 0 {
		j.warn(content.Place{}, "Files that no clue uses were left out: %s.", list(unused))
	}
}
