package lan

import (
	"fmt"
	"image"
	"image/draw"
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
)

// scan draws a code's path as a page would, and reads the pixels as a camera would.
func scan(t *testing.T, qr QR) string {
	t.Helper()
	const scale, margin = 6, 4
	picture := image.NewGray(image.Rect(0, 0, (qr.Size+2*margin)*scale, (qr.Size+2*margin)*scale))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	for run := range strings.SplitSeq(strings.TrimSuffix(qr.Path, "z"), "z") {
		var x, y, width, back int
		if _, err := fmt.Sscanf(run, "M%d %dh%dv1H%d", &x, &y, &width, &back); err != nil || back != x {
			t.Fatalf("%q is not a rectangle: %v", run, err)
		}
		x, y = x+margin, y+margin
		draw.Draw(picture, image.Rect(x*scale, y*scale, (x+width)*scale, (y+1)*scale), image.Black, image.Point{}, draw.Src)
	}
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	if err != nil {
		t.Fatal(err)
	}
	result, err := qrcode.NewQRCodeReader().Decode(bitmap, nil)
	if err != nil {
		t.Fatal(err)
	}
	return result.GetText()
}

func TestTheQRLeadsIntoTheRoom(t *testing.T) {
	invite := Place{Address: "192.168.1.5:7070"}.Invite("SECRET")
	if got := scan(t, invite.QR); got != "http://192.168.1.5:7070/#join=SECRET" || invite.WifiQR != nil {
		t.Errorf("the QR reads %q, and the Wi-Fi's is %v", got, invite.WifiQR)
	}
}

func TestTheWifiQRJoinsTheNetwork(t *testing.T) {
	for wifi, want := range map[Wifi]string{
		{Name: "The Crown"}:                      `WIFI:T:nopass;S:The Crown;;`,
		{Name: "Café; Bar", Password: `a\b:"c,`}: `WIFI:T:WPA;S:Café\; Bar;P:a\\b\:\"c\,;;`,
	} {
		if got := scan(t, *Place{Wifi: wifi}.Invite("SECRET").WifiQR); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
