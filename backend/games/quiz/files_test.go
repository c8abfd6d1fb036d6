package quiz

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"parlor/backend/games/quiz/content"
	"parlor/backend/games/quiz/formats"
	"parlor/backend/library"
	"parlor/backend/library/gather"
	"parlor/backend/store/storetest"
)

const birds = "Category,Question,Answer,Image\nBirds,Who?,Owl,"

var testTime time.Time

var picture = func() string {
	var out strings.Builder
	_ = png.Encode(&out, image.NewGray(image.Rect(0, 0, 1, 1)))
	return out.String()
}()

type shelf struct {
	*library.Library
	t *testing.T
}

func newShelf(t *testing.T) shelf {
	format := Kind.Content
	format.Bundled = fstest.MapFS{"house-quiz.csv": {Data: []byte(birds)}} // The real ones have many pictures to check.
	l, err := library.Open(storetest.Open(t, t.TempDir()), format)
	want(t, "the error of opening", err, nil)
	t.Cleanup(l.Close)
	return shelf{l, t}
}

func want[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func (s shelf) drop(name, text string) library.Offer {
	s.Offer(name, strings.NewReader(text), -1)
	return s.last()
}

func (s shelf) last() library.Offer { return s.Offers()[len(s.Offers())-1] }

func (s shelf) add(name, text string) string {
	o := s.drop(name, text)
	want(s.t, "the error of accepting", s.Accept(o.ID, o.Name), nil)
	return o.ID
}

func (s shelf) board(id string) *content.Board {
	document, err := s.Document(id)
	board, unread := decode(document.Body)
	want(s.t, "the error of reading", errors.Join(err, unread), nil)
	return board
}

// names leaves out the bundled boards.
func (s shelf) names() (names []string) {
	entries, _ := s.List()
	for _, entry := range entries {
		if !strings.HasPrefix(entry.ID, "bundled-") {
			names = append(names, entry.Name)
		}
	}
	return names
}

func held(o library.Offer) int { return o.Preview.(Preview).Counts.Media }

func TestReplacingABoardKeepsItsNameAndSettings(t *testing.T) {
	s := newShelf(t)
	old := content.Board{Name: "Friday", Settings: content.DefaultSettings()}
	old.Settings.Currency, old.Rounds[1].Categories[0].Clues[0].Question.Text = "€", "It is flat"
	file, _ := formats.Export(&old, nil, formats.AsJSON, testTime)
	id := s.add(file.Name, string(file.Data))

	o := s.drop("birds.csv", birds)
	want(t, "replacing nothing fails", s.Replace(o.ID, "nothing") != nil, true)
	want(t, "the error of replacing", s.Replace(o.ID, id), nil)
	board := s.board(id)
	want(t, "the board", []any{board.Name, board.Settings, board.Clue(content.Slot{}).Answer.Text, len(board.Slots(1))},
		[]any{"Friday", old.Settings, "Owl", 0})
	want(t, "the library", s.names(), []string{"Friday"})
}

func TestWhatDoesNotFitBecomesFurtherBoards(t *testing.T) {
	s := newShelf(t)
	s.add("house quiz.csv", "Q,A\n"+strings.Repeat("It hoots,Owl\n", 200))
	want(t, "the library", s.names(),
		[]string{"House Quiz (imported)", "House Quiz (imported) (2)", "House Quiz (imported) (3)"})
}

func TestAChoiceCanPutARefusalRight(t *testing.T) {
	s := newShelf(t)
	o := s.drop("birds.csv", "Points,Question,Answer\nBirds,Who?,Owl")
	want(t, "the columns of a refused file", len(o.Preview.(Preview).Reading.Columns), 3)
	want(t, "accepting it fails", s.Accept(o.ID, "Birds") != nil, true)
	want(t, "the error of choosing", s.Choose(o.ID, formats.Choices{"columns": "cat,clueText,correctResponse"}), nil)
	want(t, "the error of accepting", s.Accept(o.ID, "Birds"), nil)
	want(t, "the category", s.board(o.ID).Category(content.Slot{}).Title, "Birds")
}

func TestMediaComeWithTheirBoardAndLeaveWithIt(t *testing.T) {
	s := newShelf(t)
	want(t, "a picture alone is refused", strings.Contains(s.drop("owl.png", picture).Problem, "together"), true)
	want(t, "files before the picture", held(s.drop("birds.csv", birds+"owl.png")), 0)
	s.drop("eel.png", picture)
	o := s.drop("Owl.png", picture)
	want(t, "the offer", []any{o.FileName, held(o), o.Unused}, []any{"birds.csv", 1, []string{"eel.png"}})
	want(t, "the error of accepting", s.Accept(o.ID, o.Name), nil)

	for format, name := range map[string]string{"csv": "Birds.zip", "json": "Birds.cluejack.json"} {
		file, err := s.Export(o.ID, format)
		want(t, "the export", []any{file.Name, err}, []any{name, nil})
		elsewhere := newShelf(t)
		want(t, "the board elsewhere", elsewhere.board(elsewhere.add(file.Name, string(file.Data))), s.board(o.ID))
	}
	ways, _ := s.Exports(o.ID)
	want(t, "what each way loses", []int{len(ways[0].Losses), len(ways[1].Losses), len(ways[2].Losses)}, []int{0, 1, 0})
}

func TestFilesDroppedTogetherFindEachOtherInAnyOrder(t *testing.T) {
	s := newShelf(t)
	owl, board := filepath.Join(t.TempDir(), "owl.png"), filepath.Join(t.TempDir(), "birds.csv")
	want(t, "the error of writing", errors.Join(
		os.WriteFile(
			owl,
			[]byte(picture),
			0o600,
		),
		os.WriteFile(board, []byte(birds+"owl.png\nBirds,Who?,Auk,auk.png"), 0o600),
		os.WriteFile(filepath.Join(filepath.Dir(board), "auk.png"), []byte(picture), 0o600),
	), nil)
	s.OfferPaths(owl, board)
	want(t, "offers, and files", []int{len(s.Offers()), held(s.last())}, []int{1, 2})
}

func TestDownloadsShowProgressAndCanBeStopped(t *testing.T) {
	release := make(chan struct{})
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-release:
			http.ServeContent(w, r, "", testTime, bytes.NewReader([]byte(picture)))
		case <-r.Context().Done():
		}
	}))
	t.Cleanup(site.Close)
	s := newShelf(t)
	s.Web = gather.NewWeb(func(to netip.AddrPort) bool { return to.Addr().IsLoopback() })

	o := s.drop("stopped.csv", birds+site.URL)
	want(t, "the offer", []any{o.Downloading, len(o.Preview.(Preview).Warnings)}, []any{&gather.Progress{Total: 1}, 0})
	s.StopDownloads(o.ID)
	o = s.last()
	want(
		t,
		"it is over",
		o.Downloading == nil && strings.Contains(o.Preview.(Preview).Warnings[0].Message, "stopped"),
		true,
	)
	want(t, "the error of accepting", s.Accept(o.ID, o.Name), nil)
	want(t, "the link that is kept", s.board(o.ID).Clue(content.Slot{}).Question.Link, site.URL)

	o = s.drop("awaited.csv", birds+site.URL)
	go close(release)
	want(t, "the error of accepting", s.Accept(o.ID, o.Name), nil)
	want(t, "the files", formats.Count(s.board(o.ID)).Media, 1)
}
