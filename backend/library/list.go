package library

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"parlor/backend/store"
)

// Entry is a document in a list of them.
type Entry struct {
	ID   string `json:"id"`
	Kind string `json:"kind"`
	Name string `json:"name"`
	// Outline is in the shape that the kind gives it. It is absent for a document that cannot be read.
	Outline any `json:"outline,omitzero"`
	// EditedAt and BinnedAt are in Unix milliseconds.
	EditedAt int64 `json:"editedAt"`
	BinnedAt int64 `json:"binnedAt,omitzero"`
	// Match is the line that a search found, unless the name is enough.
	Match string `json:"match,omitzero"`
	// Opening is absent for a document that is closed to scripts and assistants, and untouched by them.
	Opening store.Opening `json:"opening,omitzero"`
}

// List returns every document, newest first.
func (l *Library) List() ([]Entry, error) {
	entries, err := l.Search("")
	for i, entry := range entries {
		if stored, ok := entry.Outline.(json.RawMessage); ok {
			entries[i].Outline = nil
			err = errors.Join(err, json.Unmarshal(stored, &entries[i].Outline))
		}
	}
	return entries, err
}

// Search lists the documents that have every word of the query, whatever its case and accents. Those that have them
// in their name come first. Their outlines are left as JSON, ready to be sent.
func (l *Library) Search(query string) ([]Entry, error) {
	words := strings.Fields(fold(query))
	slices.SortStableFunc(words, func(a, b string) int { return len(b) - len(a) })
	listed, err := l.store.Listing(false, cmp.Or(words...)) // The longest word is likely the rarest.
	byName, byContent := []Entry{}, []Entry{}
	for _, document := range listed {
		switch {
		case count(fold(document.Name), words) == len(words):
			byName = append(byName, entryOf(document))
		case count(document.Folded, words) == len(words):
			entry := entryOf(document)
			entry.Match = bestLine(document.Summary, words)
			byContent = append(byContent, entry)
		}
	}
	return append(byName, byContent...), err
}

// Bin lists the documents that were deleted, the last first.
func (l *Library) Bin() ([]Entry, error) {
	listed, err := l.store.Listing(true, "")
	entries := make([]Entry, len(listed))
	for i, document := range listed {
		entries[i] = entryOf(document)
	}
	return entries, err
}

func entryOf(d store.Listed) Entry {
	entry := Entry{ID: d.ID, Kind: d.Kind, Name: d.Name, EditedAt: d.UpdatedAt, BinnedAt: d.BinnedAt, Opening: d.Opening}
	if len(d.Outline) > 0 {
		entry.Outline = json.RawMessage(d.Outline)
	}
	return entry
}

func count(text string, words []string) (found int) {
	for _, word := range words {
		if strings.Contains(text, word) {
			found++
		}
	}
	return found
}

func bestLine(summary store.Summary, words []string) (best string) {
	const longest = 200
	most, rest := 0, summary.Lines
	for folded := range strings.SplitSeq(summary.Folded, "\n") {
		var line string
		line, rest, _ = strings.Cut(rest, "\n")
		if found := count(folded, words); found > most {
			best, most = line, found
		}
		if most == len(words) {
			break
		}
	}
	return withSuffix(best, "", longest)
}

var quotes = strings.NewReplacer("’", "'", "‘", "'", "“", `"`, "”", `"`)

func fold(text string) string {
	return quotes.Replace(cases.Fold().String(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFKD.String(text))))
}

// summarise never fails: a document that cannot be read is still listed, and found by its name.
func (f Format) summarise(document store.Document) store.Summary {
	summary, lines := store.Summary{Edition: f.Edition}, []string{document.Name}
	if outline, err := f.Outline(document.Body); err == nil {
		summary.Outline, _ = json.Marshal(outline)
	}
	if f.Lines != nil {
		lines = append(lines, f.Lines(document.Body)...)
	}
	for i, line := range lines {
		lines[i] = strings.Join(strings.Fields(line), " ")
	}
	summary.Lines = strings.Join(lines, "\n")
	summary.Folded = fold(summary.Lines)
	return summary
}

// catchUp summarises what an earlier Parlor stored.
func (l *Library) catchUp(format Format) error {
	documents, err := l.store.Unsummarised(format.Kind, format.Edition)
	if err != nil || len(documents) == 0 {
		return err
	}
	summaries := map[string]store.Summary{}
	for _, document := range documents {
		summaries[document.ID] = format.summarise(document)
	}
	return l.store.Summarise(summaries)
}
