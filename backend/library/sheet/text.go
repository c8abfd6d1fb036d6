package sheet

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

const byteOrderMark = "\uFEFF"

// ErrBinary is returned by [Decode] for a file that holds no text.
var ErrBinary = errors.New("not a text")

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Decode returns a file's text as UTF-8, with "\n" for every line end. If the file is not in Unicode, page is the one
// that it was read in: the one whose ID is given, or else a guess.
func Decode(data []byte, codePage string) (text string, page *CodePage, err error) {
	if order, ok := utf16Order(data); ok {
		if data, err = unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder().Bytes(data); err != nil {
			return "", nil, fmt.Errorf("decoding UTF-16: %w", err)
		}
	}
	// Old programs pad a file with zeros, or end it with Ctrl-Z.
	text = strings.TrimRight(strings.TrimLeft(string(data), byteOrderMark), "\x00\x1A")
	if isBinary(text) {
		return "", nil, ErrBinary
	}
	if !utf8.ValidString(text) {
		text, page = fromCodePage(text, codePage)
	}
	if strings.Contains(text, "\r") { // The replacer would copy the text in any case.
		text = lineEnds.Replace(text)
	}
	return unfence(text), page, nil
}

// isBinary lets a stray zero byte in a text pass.
func isBinary(text string) bool {
	zeros := strings.Count(text, "\x00")
	return zeros > 0 && (zeros > len(text)/100 || !utf8.ValidString(text))
}

// unfence removes the ``` lines around a table that was copied from a chat. The other lines keep their numbers.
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
