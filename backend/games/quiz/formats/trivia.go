package formats

import (
	"encoding/base64"
	"encoding/json"
	"html"
	"net/url"
	"strings"

	"parlor/backend/fault"
	"parlor/backend/library/sheet"
)

// triviaQuestion is one of the "results" of Open Trivia DB.
type triviaQuestion struct {
	Category   string   `json:"category"`
	Difficulty string   `json:"difficulty"`
	Question   string   `json:"question"`
	Right      string   `json:"correct_answer"`
	Wrong      []string `json:"incorrect_answers"`
}

// readOpenTrivia takes a text that starts with the list of questions.
func readOpenTrivia(d *draft, text string) error {
	d.reading.Layout = "questions from Open Trivia DB"
	if len(text) > maxJSONBoard {
		return fault.New(fault.TooLarge, "These questions come to more than %d MB. Import a part of them.", maxJSONBoard>>20)
	}
	if strings.Count(text, "{") > 2*sheet.MaxRows {
		return errTableTooLarge
	}
	var questions []triviaQuestion
	if err := json.NewDecoder(strings.NewReader(text)).Decode(&questions); err != nil {
		return explainJSON(err, text, 0)
	}
	decode := triviaDecoder(questions)
	words := func(encoded string) string { return sheet.Tidy(decode(encoded)) }
	var entries []entry
	for i, q := range questions {
		e := entry{category: words(q.Category), rank: parseDifficulty(words(q.Difficulty))}
		options := []string{words(q.Right)}
		for _, wrong := range q.Wrong {
			options = append(options, words(wrong))
		}
		e.clue.Question.Text, e.clue.Answer.Text = d.ask(words(q.Question), options[0], options), options[0]
		if e.clue.Question.Empty() {
			d.note("Question %d is empty, and was skipped.", i+1)
			continue
		}
		entries = append(entries, e)
	}
	return d.deal(entries)
}

// triviaDecoder tells which of its four encodings the service was asked for. Only the usual one leaves any spaces.
func triviaDecoder(questions []triviaQuestion) func(string) string {
	var all strings.Builder
	for _, q := range questions {
		all.WriteString(q.Category + q.Question)
	}
	decode := func(text string) (string, error) { return text, nil }
	difficulty, _ := base64.StdEncoding.DecodeString(questions[0].Difficulty)
	switch text := all.String(); {
	case strings.Contains(text, " "):
	case isDifficulty(string(difficulty)):
		decode = func(text string) (string, error) {
			decoded, err := base64.StdEncoding.DecodeString(text)
			return strings.ToValidUTF8(string(decoded), "\uFFFD"), err
		}
	case strings.ContainsAny(text, "%+"):
		decode = url.QueryUnescape // It reads both url3986, which escapes a plus, and urlLegacy.
	}
	return func(text string) string {
		if decoded, err := decode(text); err == nil {
			text = decoded
		}
		return html.UnescapeString(text)
	}
}
