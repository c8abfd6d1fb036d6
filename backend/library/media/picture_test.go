package media_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"parlor/backend/fault"
	"parlor/backend/library/media"
)

const secret = "taken at 12 Acacia Avenue"

func encoded(t testing.TB, picture image.Image, format imaging.Format) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := imaging.Encode(&out, picture, format); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func plain(t testing.TB, width, height int, format imaging.Format) []byte {
	t.Helper()
	return encoded(t, imaging.New(width, height, color.NRGBA{R: 200, A: 255}), format)
}

// sideways gives a JPEG the EXIF of a phone that was held upright.
func sideways(jpeg []byte) []byte {
	exif := "Exif\x00\x00MM\x00\x2A\x00\x00\x00\x08\x00\x01" + "\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00" + secret
	return slices.Concat(jpeg[:2], []byte{0xFF, 0xE1, 0, byte(len(exif) + 2)}, []byte(exif), jpeg[2:])
}

func pngChunk(name string, data []byte) []byte {
	chunk := slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(data))), []byte(name), data)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}

func TestPicture(t *testing.T) {
	const afterHeader = 33
	jpeg, png, wideGIF := plain(t, 40, 20, imaging.JPEG), plain(t, 40, 20, imaging.PNG), plain(t, 4000, 2, imaging.GIF)
	notedPNG := slices.Concat(png[:afterHeader], pngChunk("tEXt", []byte(secret)), png[afterHeader:])
	clearWebP, _ := base64.StdEncoding.DecodeString("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==")
	for name, c := range map[string]struct {
		data      []byte
		mimeType  string
		size      image.Point
		unchanged bool
	}{
		"bare JPEG":           {jpeg, "image/jpeg", image.Pt(40, 20), true},
		"bare PNG":            {png, "image/png", image.Pt(40, 20), true},
		"wide GIF":            {wideGIF, "image/gif", image.Pt(4000, 2), true},
		"phone photo":         {sideways(jpeg), "image/jpeg", image.Pt(20, 40), false},
		"JPEG with a trailer": {slices.Concat(jpeg, []byte(secret+"\xFF\xD9")), "image/jpeg", image.Pt(40, 20), false},
		"PNG with a note":     {notedPNG, "image/png", image.Pt(40, 20), false},
		"PNG with a trailer":  {slices.Concat(png, []byte(secret)), "image/png", image.Pt(40, 20), false},
		"transparent WebP":    {clearWebP, "image/png", image.Pt(1, 1), false},
		"panorama":            {plain(t, 7680, 40, imaging.JPEG), "image/jpeg", image.Pt(3840, 20), false},
		"sliver":              {plain(t, 1, 9000, imaging.PNG), "image/png", image.Pt(1, 2160), false},
	} {
		t.Run(name, func(t *testing.T) {
			file, err := media.Picture(c.data)
			if err != nil {
				t.Fatal(err)
			}
			config, _, _ := image.DecodeConfig(bytes.NewReader(file.Data))
			if size := image.Pt(config.Width, config.Height); size != c.size || file.Type != c.mimeType {
				t.Errorf("got a %v %s, want a %v %s", size, file.Type, c.size, c.mimeType)
			}
			if unchanged := bytes.Equal(file.Data, c.data); unchanged != c.unchanged {
				t.Errorf("unchanged is %t", unchanged)
			}
			if bytes.Contains(file.Data, []byte(secret)) {
				t.Error("the metadata survived")
			}
			wantSettled(t, file)
		})
	}
}

func wantSettled(t *testing.T, file media.File) {
	t.Helper()
	if file.ID != fmt.Sprintf("%x", sha256.Sum256(file.Data)) {
		t.Errorf("the ID %s is not the hash of the data", file.ID)
	}
	if again, err := media.Picture(file.Data); err != nil || again.ID != file.ID {
		t.Errorf("a second import changed the picture (error %v)", err)
	}
}

func TestPictureThatGrowsPastTheLimitCanStillBeImportedAgain(t *testing.T) {
	// Noise takes a byte for each pixel with a palette, and three once scaling has blended the colours.
	random := rand.New(rand.NewPCG(1, 2))
	noise := image.NewPaletted(image.Rect(0, 0, 3850, 1100), nil)
	for range 256 {
		rgb := random.Uint32()
		noise.Palette = append(noise.Palette, color.NRGBA{uint8(rgb), uint8(rgb >> 8), uint8(rgb >> 16), 255})
	}
	for i := range noise.Pix {
		noise.Pix[i] = uint8(random.Uint32())
	}
	file, err := media.Picture(encoded(t, noise, imaging.PNG))
	if err != nil || file.Type != "image/jpeg" {
		t.Fatalf("got %s, error %v", file.Type, err)
	}
	wantSettled(t, file)
}

func TestPictureRefuses(t *testing.T) {
	png := plain(t, 40, 20, imaging.PNG)
	vast := slices.Concat(png[:8], pngChunk("IHDR", []byte{0, 1, 0, 0, 0, 1, 0, 0, 8, 2, 0, 0, 0}))
	for name, c := range map[string]struct {
		data []byte
		code fault.Code
		says string
	}{
		"nothing":         {nil, fault.Invalid, "not a picture"},
		"SVG":             {[]byte(`<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>`), fault.Invalid, "JPEG"},
		"HTML":            {[]byte("<!DOCTYPE html><html></html>"), fault.Invalid, "not a picture"},
		"HTML as a GIF":   {[]byte("GIF89a\x01\x00\x01\x00<html><script></script>"), fault.Invalid, "damaged"},
		"TIFF":            {plain(t, 4, 4, imaging.TIFF), fault.Invalid, "not a picture"},
		"cut short":       {png[:len(png)-20], fault.Invalid, "damaged"},
		"too many pixels": {vast, fault.TooLarge, "100 megapixels"},
		"too many bytes":  {slices.Concat(png, make([]byte, media.MaxPicture)), fault.TooLarge, "10 MB"},
	} {
		if _, err := media.Picture(c.data); !fault.Is(err, c.code) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: got %v, want %s with %q", name, err, c.code, c.says)
		}
	}
}

func FuzzPicture(f *testing.F) {
	f.Add(sideways(plain(f, 4, 2, imaging.JPEG)))
	for _, format := range []imaging.Format{imaging.JPEG, imaging.PNG, imaging.GIF} {
		f.Add(plain(f, 4, 2, format))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if file, err := media.Picture(data); err == nil {
			wantSettled(t, file)
		} else if fault.Is(err, fault.Internal) {
			t.Error(err)
		}
	})
}
