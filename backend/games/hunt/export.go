package hunt

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io"

	"parlor/backend/fault"
	"parlor/backend/games/hunt/content"
	"parlor/backend/library"
	"parlor/backend/library/media"
	"parlor/backend/library/sheet"
)

const (
	asZip, asJSON = "zip", "json"
	suffix        = ".hunt.json"
	// packedPictures starts the path that an archive's definition has in place of a picture's id.
	packedPictures = "pictures/"
)

func fileName(hunt *content.Hunt, format string) string {
	return sheet.FileName(hunt.Name, "Hunt") + ".hunt." + format
}

func exports(body []byte) ([]library.Export, error) {
	hunt, err := decode(body)
	definition := library.Export{
		Format: asJSON, Label: "Definition", Hint: "One JSON document, to edit or to give to an assistant.",
		FileName: fileName(hunt, asJSON),
	}
	if len(hunt.Pictures) > 0 {
		definition.Losses = []string{"The pictures"}
	}
	return []library.Export{{
		Format: asZip, Label: "Hunt with its pictures", Hint: "For another Parlor. It has no players and no link.",
		FileName: fileName(hunt, asZip),
	}, definition}, err
}

func export(body []byte, format string, open func(id string) (media.File, error)) (library.File, error) {
	hunt, err := decode(body)
	if err != nil {
		return library.File{}, err
	}
	var out bytes.Buffer
	switch format {
	case asJSON:
		hunt.Pictures = nil
		err = writeDefinition(&out, hunt)
	case asZip:
		err = writeArchive(&out, hunt, open)
	default:
		err = fault.New(fault.Invalid, "A hunt is exported as %s or %s.", asZip, asJSON)
	}
	return library.File{Name: fileName(hunt, format), Data: out.Bytes()}, err
}

func writeDefinition(out io.Writer, hunt *content.Hunt) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(hunt)
}

func writeArchive(out io.Writer, hunt *content.Hunt, open func(id string) (media.File, error)) error {
	archive, packed := zip.NewWriter(out), map[string]bool{}
	for i, picture := range hunt.Pictures {
		file, err := open(picture.Media)
		if err != nil {
			return fault.New(fault.Invalid, "The file of “%s” is missing. Upload it again, or remove it.", picture.Name)
		}
		path := packedPictures + file.Name()
		if hunt.Pictures[i].Media = path; packed[path] {
			continue
		}
		packed[path] = true
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: path, Method: zip.Store})
		if err != nil {
			return err
		}
		_, _ = entry.Write(file.Data) // A buffer takes everything.
	}
	entry, err := archive.Create("hunt.json")
	if err != nil {
		return err
	}
	if err := writeDefinition(entry, hunt); err != nil {
		return err
	}
	return archive.Close()
}
