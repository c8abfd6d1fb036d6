package library_test

import (
	"fmt"
	"io"
	"strings"
	"testing"
)

// sending gives a folder of so many files, and then ends as it is told to.
func sending(files int, end error) func() (string, io.Reader, error) {
	return func() (string, io.Reader, error) {
		if files--; files < 0 {
			return "", nil, end
		}
		return fmt.Sprint(files, ".txt"), strings.NewReader("Note"), nil
	}
}

func TestAFolderIsTakenWholeOrNotAtAll(t *testing.T) {
	l := newLibrary(t)
	l.OfferFolder("whole", sending(2, io.EOF))
	l.OfferFolder("cut short", sending(2, fmt.Errorf("reading a form: %w", io.EOF)))
	l.OfferFolder("empty", sending(0, io.EOF))
	l.OfferFolder("vast", sending(5001, io.EOF))
	want(t, "the whole one's problem", l.Offers()[0].Problem, "")
	for i, words := range []string{"could not be read", "holds no JSON", "more than 5000 files"} {
		problem := l.Offers()[i+1].Problem
		want(t, problem+" holds "+words, strings.Contains(problem, words), true)
	}
}
