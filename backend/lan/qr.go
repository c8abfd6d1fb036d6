package lan

import (
	"fmt"
	"strings"

	"github.com/skip2/go-qrcode"
)

// QR is a code as an SVG path in a square of Size modules, so that it is sharp on any screen. Whoever draws it
// leaves a light margin.
type QR struct {
	Size int    `json:"size"`
	Path string `json:"path"`
}

// NewQR encodes text. It panics past 2 kB, which nothing within Parlor's limits comes near.
func NewQR(text string) QR {
	code, err := qrcode.New(text, qrcode.Medium)
	if err != nil {
		panic(err)
	}
	code.DisableBorder = true
	rows := code.Bitmap()
	var path strings.Builder
	for y, row := range rows {
		for x := 0; x < len(row); x++ {
			start := x
			for x < len(row) && row[x] {
				x++
			}
			if x > start {
				fmt.Fprintf(&path, "M%d %dh%dv1H%dz", start, y, x-start, start)
			}
		}
	}
	return QR{Size: len(rows), Path: path.String()}
}
