package cli

import (
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode/decoder"
)

func TestTheTerminalQRScans(t *testing.T) {
	const (
		link   = "http://192.168.1.24:7070/host#MFRGGZDFMZTWQ2LKNNWG23TPOA"
		margin = 4
	)
	drawing, err := terminalQR(link, true)
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.NewReplacer(whiteOnBlack, "", resetColours, "").Replace(drawing), "\n")

	// Each character is two modules, one above the other, and what is drawn is light.
	light := [2]string{"█▀", "█▄"}
	size := len([]rune(lines[0])) - 2*margin
	modules, _ := gozxing.NewSquareBitMatrix(size)
	for y := range size {
		row := []rune(lines[(y+margin)/2])[margin:]
		for x := range size {
			if !strings.ContainsRune(light[y%2], row[x]) {
				modules.Set(x, y)
			}
		}
	}

	scanned, err := decoder.NewDecoder().Decode(modules, nil)
	if err != nil || scanned.GetText() != link {
		t.Fatalf("scanned %v, %v from\n%s", scanned, err, drawing)
	}
}
