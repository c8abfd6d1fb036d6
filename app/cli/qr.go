package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/mattn/go-isatty"
	"github.com/skip2/go-qrcode"
)

const (
	whiteOnBlack = "\x1b[97;40m"
	resetColours = "\x1b[0m"
)

// terminalQR draws a QR code in which the light modules are block characters. That is right on a dark background.
// With colour it is right on any: on a light one it would otherwise be a negative, which not every phone reads.
func terminalQR(content string, colour bool) (string, error) {
	code, err := qrcode.New(content, qrcode.Low)
	if err != nil {
		return "", fmt.Errorf("draw the QR code: %w", err)
	}
	drawing := code.ToSmallString(false)
	if !colour {
		return drawing, nil
	}
	var coloured strings.Builder
	for line := range strings.Lines(drawing) {
		coloured.WriteString(whiteOnBlack + strings.TrimSuffix(line, "\n") + resetColours + "\n")
	}
	return coloured.String(), nil
}

// showsColour reports whether out is a terminal that understands colour codes. Only those set TERM.
func showsColour(out io.Writer) bool {
	file, ok := out.(*os.File)
	term := os.Getenv("TERM")
	return ok && isatty.IsTerminal(file.Fd()) && term != "" && term != "dumb" && os.Getenv("NO_COLOR") == ""
}
