package server

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"parlor/backend/library/media"
)

// numberedPicture is a small file that differs for each number.
func numberedPicture(t *testing.T, number int) media.File {
	picture := image.NewGray(image.Rect(0, 0, 16, 16))
	picture.Pix[0], picture.Pix[1], picture.Pix[2] = byte(number), byte(number>>8), byte(number>>16)
	var encoded bytes.Buffer
	must(t, png.Encode(&encoded, picture))
	file, err := media.Picture(encoded.Bytes())
	must(t, err)
	return file
}
