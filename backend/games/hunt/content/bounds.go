package content

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"parlor/backend/engine"
)

// Range is the least and the most of a number.
type Range struct {
	Min int `json:"min"`
	Max int `json:"max"`
}

// Limits are the bounds of a definition. Those of texts count characters.
type Limits struct {
	Stations  int `json:"stations"`
	Questions int `json:"questions"`
	Pictures  int `json:"pictures"`
	Hints     int `json:"hints"`
	Options   int `json:"options"`
	// List is for any other list.
	List int `json:"list"`

	// Word is for codes and icons, Name for titles and answers, Line for a remark, and Text for a task or a letter.
	Word int `json:"word"`
	Name int `json:"name"`
	Line int `json:"line"`
	Text int `json:"text"`

	TimeLimit Range `json:"timeLimit"`
	// Seconds is for every other time.
	Seconds Range `json:"seconds"`
	Tries   Range `json:"tries"`
	Radius  Range `json:"radius"`
}

// Bounds are what the editor and an import are both held to.
var Bounds = Limits{
	Stations: 100, Questions: 100, Pictures: 200, Hints: 3, Options: 6, List: 20,
	Word: 24, Name: 80, Line: 500, Text: 4000,
	TimeLimit: Range{60, 24 * 3600}, Seconds: Range{0, 3600}, Tries: Range{0, 20}, Radius: Range{5, 1000},
}

// clamp brings values within their bounds, and notes whatever that loses.
type clamp struct {
	// place is the path of the object at hand, such as "stations[2]".
	place string
	notes *[]Finding
}

func (c clamp) in(format string, args ...any) clamp {
	return clamp{place: c.path(fmt.Sprintf(format, args...)), notes: c.notes}
}

func (c clamp) path(field string) string { return strings.TrimPrefix(c.place+"."+field, ".") }

func (c clamp) note(field, format string, args ...any) {
	*c.notes = append(*c.notes, Finding{Path: c.path(field), Message: fmt.Sprintf(format, args...)})
}

func within[N cmp.Ordered](c clamp, field string, value *N, least, most N) {
	if bounded := min(max(*value, least), most); bounded != *value {
		c.note(field, "%v became %v: it is from %v to %v.", *value, bounded, least, most)
		*value = bounded
	}
}

func (c clamp) number(field string, value *int, bounds Range) {
	within(c, field, value, bounds.Min, bounds.Max)
}

func (c clamp) cut(field, text string, most int) string {
	letters := []rune(text)
	if len(letters) <= most {
		return text
	}
	c.note(field, "It was cut to %d characters.", most)
	return strings.TrimSpace(string(letters[:most]))
}

// plain is for one line that is shown as it is.
func (c clamp) plain(field string, text *string, most int) {
	*text = c.cut(field, engine.CleanText(*text), most)
}

// rich is for a text that may have several lines, and [Tags].
func (c clamp) rich(field string, text *string, most int) {
	clean := cleanLines(*text)
	stripped := c.cut(field, cleanLines(stripTags(clean, Tags)), most)
	for before := ""; before != stripped; { // Stripping "<<x>p>" leaves another tag.
		before, stripped = stripped, cleanLines(stripTags(stripped, Tags))
	}
	if len(tag.FindAllString(clean, -1)) > len(tag.FindAllString(stripTags(clean, Tags), -1)) {
		c.note(field, "Tags other than %s were removed.", strings.Join(Tags, ", "))
	}
	*text = stripped
}

// list drops the empty texts, and holds each of the others to one of the two methods above.
func (c clamp) list(field string, texts *[]string, count int, each func(string, *string, int), most int) {
	kept := []string{}
	for i, text := range *texts {
		if each(fmt.Sprintf("%s[%d]", field, i), &text, most); text == "" {
			continue
		}
		if len(kept) == count {
			c.note(field, "Only the first %d were kept.", count)
			break
		}
		kept = append(kept, text)
	}
	*texts = kept
}

// choose falls back on the first choice.
func choose[S ~string](c clamp, field string, value *S, choices []S) {
	typed := strings.NewReplacer(" ", "_", "-", "_").Replace(strings.ToLower(engine.CleanText(string(*value))))
	if *value = S(typed); slices.Contains(choices, *value) {
		return
	}
	if typed != "" && typed != "none" {
		c.note(field, "%.40q is not one of %q.", typed, choices)
	}
	*value = choices[0]
}

var hexColor = regexp.MustCompile(`^#?([0-9a-f]{3}|[0-9a-f]{6})$`)

func (c clamp) color(field string, value *string, otherwise string) {
	typed := strings.ToLower(strings.TrimSpace(*value))
	switch found := hexColor.FindStringSubmatch(typed); {
	case found == nil:
		if typed != "" {
			c.note(field, "%.40q is not a colour such as #1a2b3c.", typed)
		}
		*value = otherwise
	case len(found[1]) == 3:
		*value = fmt.Sprintf("#%[1]c%[1]c%[2]c%[2]c%[3]c%[3]c", found[1][0], found[1][1], found[1][2])
	default:
		*value = "#" + found[1]
	}
}
