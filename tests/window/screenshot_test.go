//go:build window

package window

import (
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"

	"github.com/disintegration/imaging"
	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
)

// screenshot keeps a picture of both monitors in the folder that PARLOR_SCREENSHOTS names, if it names one.
func (d *desk) screenshot(name string) {
	dir := os.Getenv("PARLOR_SCREENSHOTS")
	if dir == "" {
		return
	}
	if _, err := d.try("import", "-silent", "-window", "root", filepath.Join(dir, name+".png")); err != nil {
		d.t.Error(err)
	}
}

func (d *desk) capture(monitor image.Rectangle) image.Image {
	d.t.Helper()
	crop := fmt.Sprintf("%dx%d+%d+%d", monitor.Dx(), monitor.Dy(), monitor.Min.X, monitor.Min.Y)
	shot := d.run("import", "-silent", "-window", "root", "-crop", crop, "-quality", "10", "png24:-")
	picture, err := png.Decode(strings.NewReader(shot))
	must(d.t, err)
	return picture
}

// scanQR waits for a QR code to show on a monitor, and returns what it says.
func (d *desk) scanQR(monitor image.Rectangle) (text string) {
	d.t.Helper()
	waitFor(d.t, func() (err error) {
		if text, err = decodeQR(d.capture(monitor)); err != nil {
			return fmt.Errorf("no QR code on the monitor at %v: %w", monitor, err)
		}
		return nil
	})
	return text
}

// decodeQR turns the picture as a guest would their phone: the decoder takes the data of some codes for a corner mark,
// if it comes to that first.
func decodeQR(picture image.Image) (text string, err error) {
	for range 4 {
		if text, err = decodeUpright(picture); err == nil {
			break
		}
		picture = imaging.Rotate90(picture)
	}
	return text, err
}

func decodeUpright(picture image.Image) (string, error) {
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	if err != nil {
		return "", err
	}
	hints := map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true}
	result, err := qrcode.NewQRCodeReader().Decode(bitmap, hints)
	if err != nil {
		return "", err
	}
	return result.GetText(), nil
}
