package media

import (
	"bytes"
	"fmt"
	"image"

	"github.com/disintegration/imaging"
	"github.com/gabriel-vasile/mimetype"
	_ "golang.org/x/image/webp" // imaging registers the other decoders

	"parlor/backend/fault"
)

const (
	maxMegapixels = 100
	// No TV shows more than this.
	maxWidth, maxHeight = 3840, 2160
	jpegQuality         = 90
)

const (
	jpegType = "image/jpeg"
	pngType  = "image/png"
	gifType  = "image/gif"
	webpType = "image/webp"
)

// Picture prepares a JPEG, PNG or WebP for the TV: upright, no larger than a 4K screen, and without metadata,
// which can tell where a photo was taken or give the answer away. A GIF is kept as it is, so that it still moves.
//
// A picture that needs none of this is returned unchanged, so preparing it twice loses nothing.
func Picture(data []byte) (File, error) {
	if len(data) > MaxPicture {
		return File{}, tooLarge("picture", MaxPicture)
	}
	return preparePicture(data)
}

// preparePicture takes a file of any size, and returns one within the limit.
func preparePicture(data []byte) (File, error) { return fitPicture(data, maxWidth, maxHeight) }

func fitPicture(data []byte, width, height int) (File, error) {
	mimeType, ok := pictureType(data)
	if !ok {
		return File{}, fault.New(fault.Invalid,
			"The file is not a picture that Parlor can show. Save it as JPEG, PNG, GIF or WebP.")
	}
	picture, err := decode(data)
	if err != nil {
		return File{}, err
	}
	size := picture.Bounds().Size()
	switch small := len(data) <= MaxPicture; {
	case mimeType == gifType && !small:
		return File{}, tooLarge("GIF", MaxPicture)
	case mimeType == gifType, small && size.X <= width && size.Y <= height && isBare(mimeType, data):
		return newFile(mimeType, data), nil
	}
	return encode(imaging.Fit(picture, width, height, imaging.Lanczos), mimeType)
}

// pictureType keeps other formats away from the decoders: imaging would also try TIFF, on which it can panic.
func pictureType(data []byte) (string, bool) {
	for detected := mimetype.Detect(data); detected != nil; detected = detected.Parent() {
		switch name := detected.String(); name {
		case jpegType, pngType, gifType, webpType:
			return name, true
		}
	}
	return "", false
}

// decode reads the size first, since a small file can unpack to gigabytes.
func decode(data []byte) (image.Image, error) {
	damaged := fault.New(fault.Invalid,
		"The picture is damaged, or of a kind that Parlor cannot read. Save it again as JPEG, PNG or GIF.")
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, damaged
	}
	if int64(config.Width)*int64(config.Height) > maxMegapixels*1_000_000 {
		return nil, fault.New(fault.TooLarge, "The picture has more than %d megapixels. Scale it down.", maxMegapixels)
	}
	picture, err := imaging.Decode(bytes.NewReader(data), imaging.AutoOrientation(true))
	if err != nil || picture.Bounds().Empty() {
		return nil, damaged
	}
	return picture, nil
}

// encode keeps drawings and transparency in PNG, and photos in JPEG. The result must be fit to import again,
// so a picture that has grown past the limit gives up its lossless encoding or, if it is transparent, its size.
func encode(picture *image.NRGBA, sourceType string) (File, error) {
	format, mimeType := imaging.JPEG, jpegType
	if sourceType == pngType || !picture.Opaque() {
		format, mimeType = imaging.PNG, pngType
	}
	var out bytes.Buffer
	if err := imaging.Encode(&out, picture, format, imaging.JPEGQuality(jpegQuality)); err != nil {
		return File{}, fmt.Errorf("encoding a picture: %w", err)
	}
	switch {
	case out.Len() <= MaxPicture:
		return newFile(mimeType, out.Bytes()), nil
	case format == imaging.PNG && picture.Opaque():
		return encode(picture, jpegType)
	default:
		return encode(imaging.Resize(picture, picture.Rect.Dx()/2, 0, imaging.Lanczos), mimeType)
	}
}
