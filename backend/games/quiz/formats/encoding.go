package formats

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
)

const (
	byteOrderMark = "\uFEFF"
	// How spreadsheets begin: .xlsx, .ods and .numbers are zip files, and .xls is an OLE file.
	zipSignature, oleSignature = "PK\x03\x04", "\xD0\xCF\x11\xE0"
)

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// decodeText returns a file's text as UTF-8, with "\n" for every line end.
func decodeText(d *draft, data []byte) (string, error) {
	if bytes.HasPrefix(data, []byte(zipSignature)) || bytes.HasPrefix(data, []byte(oleSignature)) {
		return "", fault.New(fault.Invalid, "This is a spreadsheet's own file or a zip archive, which Parlor cannot "+
			"open. In your spreadsheet program, save or download the sheet as CSV, and import that.")
	}
	if order, ok := utf16Order(data); ok {
		var err error
		if data, err = unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder().Bytes(data); err != nil {
			return "", fmt.Errorf("decoding UTF-16: %w", err)
		}
	}
	// Old programs pad a file with zeros, or end it with Ctrl-Z.
	text := strings.TrimRight(strings.TrimLeft(string(data), byteOrderMark), "\x00\x1A")
	switch {
	case isBinary(text):
		return "", fault.New(fault.Invalid,
			"This file is not a board. Parlor imports a spreadsheet saved as CSV, or a .cluejack.json file.")
	case strings.TrimSpace(text) == "":
		return "", fault.New(fault.Invalid, "This file is empty. Save the board again as CSV, and import that.")
	case !utf8.ValidString(text):
		text = fromWindows1252(text)
		d.warn(content.Place{}, "The file is not in UTF-8, and was read as Western European text. "+
			"If accented letters look wrong, save it as “CSV UTF-8” and import it again.")
	}
	return unfence(lineEnds.Replace(text)), nil
}

// isBinary lets a stray zero byte in a text pass.
func isBinary(text string) bool {
	zeros := strings.Count(text, "\x00")
	return zeros > 0 && (zeros > len(text)/100 || !utf8.ValidString(text))
}

// unfence removes the ``` lines around a board that was copied from a chat. The other lines keep their numbers.
func unfence(text string) string {
	const fence = "```"
	inside, closed := strings.CutSuffix(strings.TrimRight(text, " \n"), "\n"+fence)
	if start := strings.IndexByte(inside, '\n'); closed && start > 0 && strings.HasPrefix(inside, fence) {
		return inside[start:]
	}
	return text
}

// utf16Order recognises UTF-16 by its byte order mark, or else by the zero bytes of its first two letters.
func utf16Order(data []byte) (unicode.Endianness, bool) {
	if len(data) < 4 {
		return unicode.LittleEndian, false
	}
	if string(data[:2]) == "\xFE\xFF" || (data[0] == 0 && data[2] == 0) {
		return unicode.BigEndian, true
	}
	return unicode.LittleEndian, string(data[:2]) == "\xFF\xFE" || (data[1] == 0 && data[3] == 0)
}

// fromWindows1252 decodes what Excel saves as plain "CSV" in Western Europe and the Americas. In a file that is
// mostly UTF-8, because a few lines were pasted in from elsewhere, it decodes only the bytes that are not.
func fromWindows1252(text string) string {
	balance := 0
	for _, r := range text {
		if r == utf8.RuneError {
			balance--
		} else if r >= utf8.RuneSelf {
			balance++
		}
	}
	var out strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if balance < 0 || size == 1 {
			r, size = charmap.Windows1252.DecodeByte(text[0]), 1
		}
		out.WriteRune(r)
		text = text[size:]
	}
	return out.String()
}
