package quiz

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"

	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
	"parlor/backend/library"
	"parlor/backend/library/gather"
	"parlor/backend/library/media"
)

// edit saves a change as a version of its own.
func (s shelf) edit(id string, change func(*content.Board)) library.Opened {
	opened, _ := s.Open(id)
	board := s.board(id)
	change(board)
	body, _ := json.Marshal(board)
	opened, err := s.Save(id, library.Edit{Revision: opened.Revision, Body: body})
	want(s.t, "the error of saving", err, nil)
	return opened
}

func (s shelf) found(query string) (found []string) {
	entries, err := s.Search(query)
	want(s.t, "the error of searching", err, nil)
	for _, entry := range entries {
		found = append(found, strings.TrimSuffix(entry.Name+": "+entry.Match, ": "))
	}
	return found
}

func words(text string) content.Side { return content.Side{Text: text} }

func TestSearchFindsNamesFirstAndFollowsEdits(t *testing.T) {
	s := newShelf(t)
	s.add("Quokkas.csv", "Topic,Q,A\nSmiles,Where?,Rottnest")
	id := s.add("Islands.csv", "Topic,Q,A\nOz,The QUOKKA’s café is 100% here,Rottnest")
	want(t, "by name and by clue", s.found("quokka"), []string{"Quokkas", "Islands: The QUOKKA’s café is 100% here"})
	want(t, "by words from several lines", len(s.found("rottnest quokka's CAFE 100%")), 1)
	want(t, "by what is no pattern", s.found("quok_a"), nil)

	s.edit(id, func(b *content.Board) { b.Clue(content.Slot{}).Question = words("A zorilla") })
	want(t, "after an edit", s.found("zorilla"), []string{"Islands: A zorilla"})
	want(t, "the error of renaming", s.Rename(id, " Zorillas "), nil)
	copied, err := s.Duplicate(id)
	want(t, "the copy", []any{err, s.board(copied).Name}, []any{nil, "Zorillas (copy)"})
	want(t, "after both", s.found("zorilla"), []string{"Zorillas (copy)", "Zorillas"})
}

func TestTheBinKeepsABoardUntilItIsErased(t *testing.T) {
	s := newShelf(t)
	id := s.add("Quokkas.csv", birds)
	state := func() []int {
		bin, _ := s.Bin()
		return []int{len(s.found("quokkas")), len(bin)}
	}
	want(t, "erasing what is not in the bin", []any{s.Erase(id), state()}, []any{nil, []int{1, 0}})
	want(t, "deleted", []any{s.Delete(id), state()}, []any{nil, []int{0, 1}})
	want(t, "restored", []any{s.Undelete(id), state()}, []any{nil, []int{1, 0}})
	want(t, "erased", []any{errors.Join(s.Delete(id), s.Erase(id), s.Undelete(id)), state()}, []any{nil, []int{0, 0}})
}

func TestADraftIsSavedWithItsProblems(t *testing.T) {
	s := newShelf(t)
	id, _ := s.Create("quiz")
	opened := s.edit(id, func(b *content.Board) {
		b.Name, b.SplitFinal = " ", true
		b.Rounds[0].Categories[0] = content.Category{TwoPart: true, Clues: [5]content.Clue{{Question: words("Pairs")}}}
		b.Rounds[0].Categories[1] = content.Category{Heading: content.Heading{Title: "Birds"}, Clues: [5]content.Clue{
			{Question: words("It hoots"), Answer: words(" ")},
			{Answer: words("Dove")},
			{Question: content.Side{Medium: content.Image, Media: "lost"}, Answer: words(strings.Repeat("x", 161))},
			{Question: content.Side{Medium: content.Video, Link: "https://youtu.be/a"}, Answer: words("Auk")},
			{Question: content.Side{Medium: content.Audio, Link: "a.mp3", Start: 2, End: 1}, Answer: words("Emu")},
		}}
		b.Rounds[2] = b.Rounds[0] // It is switched off, and so no problem.
		b.Finals[0].Clue = content.Clue{Question: words("Acorns"), Answer: words("Oak")}
	})
	var got []string
	for _, finding := range opened.Review.(Review).Findings {
		got = append(got, fmt.Sprint(finding.Where, ": ", finding.Tag, " ", finding.Field, " ", finding.Must))
	}
	want(t, "the findings", got, []string{
		"Round 1, Category 1: No title cat false",
		"Round 1, Category 1, $200: Unfinished partA true",
		"Birds, $200: No answer correctResponse true",
		"Birds, $400: No clue clueText true",
		"Birds, $600: File missing clueType false",
		"Birds, $600: Too long correctResponse false",
		"Birds, $800: Needs internet clueType false",
		"Birds, $1000: Unfinished clueType true",
		"Birds, $1000: File missing clueType false",
		"Final A: No title cat true",
		"Final B: No clue clueText true",
	})
	want(t, "the name", s.board(id).Name, untitled)
	_, err := s.Save(id, library.Edit{Revision: opened.Revision, Body: []byte(`{"rounds": 1}`)})
	want(t, "what is no board is refused", fault.Is(err, fault.Invalid), true)
}

func TestAVersionSaysWhatChanged(t *testing.T) {
	s := newShelf(t)
	id := s.add("Pub.csv", "Topic,Q,A\nBirds,It hoots,Owl\nBirds,It coos,Dove\nBirds,It dives,Auk")
	s.edit(id, func(b *content.Board) {
		birds := &b.Rounds[0].Categories[0]
		b.Name, b.Settings.Penalties, birds.Title = "Inn", false, "Wings"
		birds.Clues[0].Answer, birds.Clues[1].Wager, birds.Clues[2] = words("An owl"), true, content.Clue{}
		b.Finals[0].Clue.Question = words("Acorns")
	})
	versions, _ := s.Versions(id)
	want(t, "the changes", versions[0].Changes, []string{
		"Renamed from “Pub”", "House rules changed", "“Birds” became “Wings”", "Wings, $200: answer changed",
		"Wings, $400: made a wager clue", "Birds, $600: cleared", "The Final: written",
	})
}

func TestAPhotoPastABoardsLimitIsScaledDownForTheEditor(t *testing.T) {
	s := newShelf(t)
	padded := func(size int) *strings.Reader { return strings.NewReader(picture + strings.Repeat("\x00", size)) }
	held, err := s.Hold(padded(media.MaxPicture), -1, "")
	want(t, "the picture", []any{held.Kind, err}, []any{media.AsPicture, nil})
	_, err = s.Hold(padded(media.MaxGiven), -1, "")
	want(t, "one past the editor's limit", fault.Of(err).Message, "The picture is larger than 50 MB. Use a smaller one.")

	dropped := s.drop("owl.png", picture)
	held, _ = s.Hold(padded(0), -1, "")
	again, err := s.HoldOffered(dropped.ID, "")
	want(t, "one dropped on the window", []any{dropped.Media, again, err, len(s.Offers())}, []any{true, held, nil, 0})
}

func TestTheAnswerSheetKeepsWordsAsText(t *testing.T) {
	s := newShelf(t)
	url, _ := s.PrintURL(s.add("Pub.csv", "Topic,Q,A,DD\n<b>Birds,<script>hoot()</script>,Owl & co,yes"))
	page, err := s.Printout(strings.TrimPrefix(url, library.PrintPath), "nonce")
	want(t, "the error of printing", err, nil)
	for _, part := range []string{"&lt;b&gt;Birds", "&lt;script&gt;hoot()", "Owl &amp; co", "$200<small>Wager"} {
		want(t, "the page has "+part, strings.Contains(string(page), part), true)
	}
}

func TestALinkIsDownloadedForTheEditor(t *testing.T) {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write([]byte(picture))
	}))
	t.Cleanup(site.Close)
	s := newShelf(t)
	s.Web = gather.Internet()
	_, err := s.HoldLink(t.Context(), site.URL, "")
	want(t, "a link to this computer is refused", fault.Is(err, fault.Forbidden), true)

	s.Web = gather.NewWeb(func(to netip.AddrPort) bool { return to.Addr().IsLoopback() })
	held, err := s.HoldLink(t.Context(), site.URL, media.AsSound)
	want(t, "what it turns out to be", []any{held.Kind, err}, []any{media.AsPicture, nil})
}
