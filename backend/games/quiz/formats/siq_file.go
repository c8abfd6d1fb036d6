package formats

import (
	"encoding/xml"
	"io"
	"strings"

	"parlor/backend/fault"
	"parlor/backend/library/sheet"
	"parlor/backend/library/unzip"
)

const (
	// siqContent is the file in a SIGame pack that holds its questions.
	siqContent    = "content.xml"
	maxSIQContent = 8 << 20
	// maxSIQTags bounds what is decoded: a few megabytes of empty tags would take a gigabyte.
	maxSIQTags = 200_000
)

type siqPackage struct {
	XMLName xml.Name `xml:"package"`
	Name    string   `xml:"name,attr"`
	Rounds  []struct {
		Type   string `xml:"type,attr"`
		Themes []struct {
			Name      string        `xml:"name,attr"`
			Comments  string        `xml:"info>comments"`
			Questions []siqQuestion `xml:"questions>question"`
		} `xml:"themes>theme"`
	} `xml:"rounds>round"`
}

// siqQuestion has a Scenario and an OldType up to version 4, and Params and a Type from version 5.
type siqQuestion struct {
	Price   string `xml:"price,attr"`
	Type    string `xml:"type,attr"`
	OldType struct {
		Name string `xml:"name,attr"`
	} `xml:"type"`
	Scenario []siqItem  `xml:"scenario>atom"`
	Params   []siqParam `xml:"params>param"`
	Right    []string   `xml:"right>answer"`
}

type siqParam struct {
	Name    string    `xml:"name,attr"`
	Items   []siqItem `xml:"item"`
	Options []struct {
		Label string    `xml:"name,attr"`
		Items []siqItem `xml:"item"`
	} `xml:"param"`
}

// siqItem is a text, or the name or address of a file.
type siqItem struct {
	Type  string `xml:"type,attr"`
	Value string `xml:",chardata"`
}

func decodeSIQ(archive *unzip.Archive) (pack siqPackage, err error) {
	data, err := archive.Read(siqContent, maxSIQContent)
	if err != nil {
		return pack, err
	}
	text, _, err := sheet.Decode(data, "")
	if err != nil {
		return pack, errNotABoard
	}
	if strings.Count(text, "<") > maxSIQTags {
		return pack, fault.New(fault.TooLarge, "This pack has more than %d tags, which is too many.", maxSIQTags)
	}
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	if err := decoder.Decode(&pack); err != nil {
		return pack, fault.New(fault.Invalid, "This pack is damaged (%s). Save it again.", cut(err.Error(), 100))
	}
	return pack, nil
}
