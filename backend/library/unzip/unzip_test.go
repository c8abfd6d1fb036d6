package unzip_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"hash/crc32"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"parlor/backend/library/gather"
	"parlor/backend/library/media"
	"parlor/backend/library/unzip"
)

const content = "ten bytes."

// open makes an archive whose files all hold the same, whatever their headers say.
func open(t *testing.T, headers ...zip.FileHeader) (*unzip.Archive, error) {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, header := range headers {
		header.CompressedSize64, header.CRC32 = uint64(len(content)), crc32.ChecksumIEEE([]byte(content))
		file, err := archive.CreateRaw(&header)
		if err == nil {
			_, err = file.Write([]byte(content))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return unzip.Open(out.Bytes())
}

func mustOpen(t *testing.T, headers ...zip.FileHeader) *unzip.Archive {
	t.Helper()
	archive, err := open(t, headers...)
	if err != nil {
		t.Fatal(err)
	}
	return archive
}

func wantRefusal(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want a refusal with %q", err, words)
	}
}

func TestAFileThatIsLargerThanItSaysIsNotUnpacked(t *testing.T) {
	archive := mustOpen(t,
		zip.FileHeader{Name: "honest", UncompressedSize64: 10}, zip.FileHeader{Name: "liar", UncompressedSize64: 1})
	if data, err := archive.Read("honest", 100); string(data) != content {
		t.Errorf("got %q, error %v", data, err)
	}
	_, err := archive.Read("liar", 100)
	wantRefusal(t, err, "damaged")
}

func TestFilesOfOneNameAllCountTowardTheLimits(t *testing.T) {
	_, err := open(t, slices.Repeat([]zip.FileHeader{{Name: "a", UncompressedSize64: 50 << 20}}, 11)...)
	wantRefusal(t, err, "more than 500 MB")
	_, err = open(t, slices.Repeat([]zip.FileHeader{{Name: "a"}}, 10_001)...)
	wantRefusal(t, err, "more than 10000 files")
}

func TestOneFileUnderManyNamesCannotUnpackPastTheLimit(t *testing.T) {
	archive := mustOpen(t, zip.FileHeader{Name: "film.mp4", UncompressedSize64: 50 << 20})
	var wants []gather.Want
	for i := range 30 {
		wants = append(wants, gather.Want{Kind: media.AsVideo, Name: fmt.Sprint(i, "/film.mp4")})
	}
	refused := 0
	for _, outcome := range gather.New(nil, gather.Listed(archive.Names(), archive.Open)).Find(wants) {
		if strings.Contains(outcome.Err.Error(), "more than 500 MB") {
			refused++
		}
	}
	if refused != 20 {
		t.Errorf("%d of 30 were refused, want all but the first ten", refused)
	}
}

func TestASymbolicLinkIsNoFile(t *testing.T) {
	link := zip.FileHeader{Name: "link.csv"}
	link.SetMode(fs.ModeSymlink)
	if names := mustOpen(t, link, zip.FileHeader{Name: "a.csv"}).Names(); !slices.Equal(names, []string{"a.csv"}) {
		t.Errorf("got %q", names)
	}
}
