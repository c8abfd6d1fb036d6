package server

import (
	"archive/zip"
	"bufio"
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/gif"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"parlor/backend/library"
	"parlor/backend/web"
)

var impostors = []string{
	`<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>`,
	`<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>`,
	`<!doctype html><script>alert(1)</script>`,
	"\x89PNG\r\n\x1a\n<html><script>alert(1)</script>",
}

func tinyGIF(t *testing.T) string {
	var file strings.Builder
	must(t, gif.Encode(&file, image.NewGray(image.Rect(0, 0, 1, 1)), nil))
	return file.String()
}

type entry struct {
	name, data string
	mode       fs.FileMode
}

func zipOf(t *testing.T, entries ...entry) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, e := range entries {
		header := &zip.FileHeader{Name: e.name}
		header.SetMode(e.mode | 0o600)
		file, err := archive.CreateHeader(header)
		must(t, err)
		_, err = file.Write([]byte(e.data))
		must(t, err)
	}
	must(t, archive.Close())
	return out.Bytes()
}

// naming is a board with a clue for each of these pictures.
func naming(pictures ...string) entry {
	board := "Category,Question,Answer,Image\n"
	for i, name := range pictures {
		board += fmt.Sprintf("Birds,Which is number %d?,An owl,%s\n", i, name)
	}
	return entry{name: "board.csv", data: board}
}

var mediaAddress = regexp.MustCompile(library.MediaPath + `\w+`)

// importBoard returns the addresses of the media that came with it.
func (p *party) importBoard(file []byte) (media []string) {
	p.t.Helper()
	offer := ask[[]library.Offer](p.host, "POST /api/imports", file)[0]
	want(p.t, "the import's problem", offer.Problem, "")
	ask[any](p.host, "POST /api/imports/"+offer.ID, web.Naming{Name: "Imported"})
	return mediaAddress.FindAllString(string(p.host.request("GET /api/library/"+offer.ID, nil).body), -1)
}

func TestSVGAndHTMLNeverPassForAPictureHoweverTheyCome(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	claimsPNG := func(r *http.Request) { r.Header.Set("Content-Type", "image/png") }
	// The last is a real picture, which shows that each way in works.
	for i, file := range append(impostors, tinyGIF(t)) {
		kept := i / len(impostors)
		uploaded := p.host.request("POST /api/media?kind=picture", []byte(file), claimsPNG)
		want(t, "the status of "+file, uploaded.status, []int{http.StatusBadRequest, http.StatusOK}[kept])

		zipped := zipOf(t, naming("owl.png"), entry{name: "owl.png", data: file})
		want(t, "files kept from a zip with "+file, len(p.importBoard(zipped)), kept)

		embedded := fmt.Appendf(nil, `{"format": "cluejack-board", "v": 1, "board": {"name": "Birds", "content": {
			"categories": [{"round": 1, "position": 1, "title": "Birds", "clues": [
				{"row": 1, "clue": {"type": "IMAGE", "mediaId": "owl"}, "answer": {"text": "An owl"}}]}]}},
			"media": {"owl": {"contentType": "image/png", "data": %q}}}`, base64.StdEncoding.EncodeToString([]byte(file)))
		want(t, "files kept from a board file with "+file, len(p.importBoard(embedded)), kept)
	}
}

func TestAPictureThatIsAlsoAPageIsServedSoThatItCannotRun(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	held := ask[library.Held](p.host, "POST /api/media", []byte(tinyGIF(t)+impostors[2]))
	header := p.tv.request("GET "+held.URL, nil).header
	want(t, "the headers",
		[]string{header.Get("Content-Type"), header.Get("X-Content-Type-Options"), header.Get("Content-Security-Policy")},
		[]string{"image/gif", "nosniff", "default-src 'none'; sandbox"})
}

func TestNoPathInAnArchiveReadsOrWritesAFile(t *testing.T) {
	t.Parallel()
	around := t.TempDir()
	private, planted := filepath.Join(around, "private.gif"), filepath.Join(around, "planted.gif")
	must(t, os.WriteFile(private, []byte(tinyGIF(t)), 0o600))
	p := openLobby(t, serve(t, "127.0.0.1:0", filepath.Join(around, "data")).HostURL, boardFile(t, lastClue))

	for _, name := range []string{"../planted.gif", "../../planted.gif", `..\..\planted.gif`, planted} {
		archive := zipOf(t, naming(name), entry{name: name, data: tinyGIF(t)})
		want(t, "pictures read from the archive itself as "+name, len(p.importBoard(archive)), 1)
	}
	want(t, "pictures from outside", len(p.importBoard(zipOf(t,
		naming(private, "../private.gif", `..\..\private.gif`, "link.gif", "out/private.gif"),
		entry{"link.gif", private, fs.ModeSymlink}, entry{"out", around, fs.ModeSymlink},
		entry{name: "out/planted.gif", data: tinyGIF(t)},
	))), 0)
	must(t, filepath.WalkDir(around, func(path string, found fs.DirEntry, err error) error {
		want(t, path+" was planted", found.Name() == "planted.gif" || found.Type()&fs.ModeSymlink != 0, false)
		return err
	}))
}

func TestNoAddressLeadsToAFileThatIsNotPublic(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	held := ask[library.Held](p.host, "POST /api/media", []byte(tinyGIF(t)))
	for _, path := range []string{
		"/assets/..%2Fhost.html", "/assets/%2E%2E", "/assets/..%5Chost.html", "/assets/",
		"/media/..%2Fparlor.db", "/media/" + held.ID, "/print/bundled-house-quiz.csv",
	} {
		want(t, "the status of "+path, p.tv.request("GET "+path, nil).status, http.StatusNotFound)
	}
}

// announce sends the head of an upload and none of its body, so an answer shows that none was waited for.
func (d *device) announce(route string, size int) response {
	conn, err := net.Dial("tcp", strings.TrimPrefix(d.site, "http://"))
	must(d.t, err)
	defer conn.Close()
	must(d.t, conn.SetDeadline(time.Now().Add(patience)))
	_, err = fmt.Fprintf(conn, "%s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n\r\n",
		route, d.token, size)
	must(d.t, err)
	answer, err := http.ReadResponse(bufio.NewReader(conn), nil)
	must(d.t, err)
	defer answer.Body.Close()
	var body bytes.Buffer
	_, err = body.ReadFrom(answer.Body)
	must(d.t, err)
	return response{answer.StatusCode, answer.Header, body.Bytes()}
}

func TestWhatIsTooLargeIsRefusedByNameBeforeItIsSent(t *testing.T) {
	t.Parallel()
	p := newParty(t, boardFile(t, lastClue), nil)
	p.host.announce("POST /api/media", 50<<20+1).wantRefusal(t, http.StatusRequestEntityTooLarge, "50 MB")
	p.host.announce("POST /api/imports", 100<<20+1).wantRefusal(t, http.StatusOK, "100 MB") // The preview says so.
	p.tv.announce("POST /api/imports", 1<<20).wantRefusal(t, http.StatusForbidden, "Only the host")

	vast := "GIF89a\xff\xff\xff\xff\x00\x00\x00"
	p.host.request("POST /api/media", []byte(vast)).wantRefusal(t, http.StatusRequestEntityTooLarge, "100 megapixels")
	padded := func(r *http.Request) { r.Header.Set("X-Padding", strings.Repeat("x", 40<<10)) }
	p.tv.request("GET /", nil, padded).wantRefusal(t, http.StatusRequestHeaderFieldsTooLarge, "Too Large")
}
