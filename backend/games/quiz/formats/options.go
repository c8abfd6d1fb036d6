package formats

import (
	"cmp"
	"crypto/sha256"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlor/backend/games/quiz/content"
	"parlor/backend/library/sheet"
)

var (
	// leansOnOptions matches a question that has no one answer without them.
	leansOnOptions = regexp.MustCompile(`(?i)(^|\PL)(` + strings.Join([]string{
		`which (of|one|is|are|was|were|came|comes|has|have|statement)|these|those|following|below|listed`,
		`which \pL+( \pL+)? (is|are|was|were) an?|(who|what) (is|was) (\pL+er|more \pL+|less \pL+)\?|who came first`,
		`not|\pL+n['’]t|never|except|odd one|true|false|correct|incorrect|select|choose|pick`,
		`folgende\pL*|diese[rn]|nicht|kein\pL*|lequel|laquelle|lesquel\pL+|parmi|suivante?s|ces|pas`,
		`estos|estas|siguientes|no es|z těchto|následující\pL*|ne(ní|patří|byl\pL?)|из (этих|перечисленн\pL+)`,
	}, "|") + `)(\PL|$)`)
	// aboutOptions matches an option that speaks of the others, and so must stay below them.
	aboutOptions = regexp.MustCompile(
		`(?i)^((all|none|both|neither) of (the above|these|them|those)|both|neither|all|none)\W*$`)
	truthWords = "true false wahr falsch vrai faux verdadero falso pravda nepravda"
)

// ask is [withOptions], and counts the questions that lose theirs.
func (r *report) ask(question, answer string, options []string) string {
	asked := withOptions(question, answer, options)
	if asked == question && len(options) > 1 {
		r.withoutOptions++
	}
	return asked
}

// withOptions is the wording of a multiple-choice question at a buzzer. It keeps the options only if it needs them,
// in an order that gives nothing away and is the same at every reading.
func withOptions(question, answer string, options []string) string {
	isTruth := func(option string) bool { return among(truthWords, plain(option)) }
	switch {
	case len(options) < 2 || question == "":
		return question
	case len(options) == 2 && isTruth(options[0]) && isTruth(options[1]):
		pair := slices.Clone(options)
		if on, _ := parseFlag(pair[0]); !on {
			slices.Reverse(pair)
		}
		if strings.Contains(plain(question), plain(pair[0])) && strings.Contains(plain(question), plain(pair[1])) {
			return question
		}
		return question + "\n" + pair[0] + " / " + pair[1]
	case !leansOnOptions.MatchString(question) && !slices.ContainsFunc(options, aboutOptions.MatchString) &&
		slices.Contains(options, answer):
		return question
	}
	shuffled := slices.Sorted(slices.Values(options))
	rand.New(rand.NewChaCha8(sha256.Sum256([]byte(question)))).Shuffle(len(shuffled), func(i, j int) {
		shuffled[i], shuffled[j] = shuffled[j], shuffled[i]
	})
	var first, last []string
	for _, option := range shuffled {
		if aboutOptions.MatchString(option) {
			last = append(last, "• "+option)
		} else {
			first = append(first, "• "+option)
		}
	}
	return strings.Join(slices.Concat([]string{question}, first, last), "\n")
}

// addOptions reads a row's options, among which its answer may be given by number or by letter.
func (r *listReader) addOptions(clue *content.Clue, row *csvRow) {
	options, wrong := row.all("option"), row.all("wrong")
	if strings.Join(options, "")+strings.Join(wrong, "") == "" || clue.Question.Medium != content.Text {
		return
	}
	answer := clue.Answer.Text
	if right, ok := pointedAt(answer, options); ok && (r.byNumber || !slices.Contains(options, answer)) {
		answer = strings.Join(right, " / ")
	} else if r.byNumber && answer != "" && !slices.Contains(options, answer) {
		row.refuse("correctResponse", "Write the numbers of the right answers, as in 2 or 1,3.")
	} else if answer != "" && !slices.Contains(options, answer) {
		options = append(options, answer)
	}
	options = slices.DeleteFunc(slices.Concat(options, wrong), func(option string) bool { return option == "" })
	clue.Question.Text, clue.Answer.Text = r.ask(clue.Question.Text, answer, options), answer
}

// answersByNumber decides for the whole list, since among the options 2, 4 and 6 the answer 2 could be either.
func (r *listReader) answersByNumber(rows []sheet.Row) bool {
	numbers, texts, doubtful := 0, 0, []string{}
	for _, cells := range rows {
		row := csvRow{Row: cells, columns: r.columns}
		answer, options := row.text("correctResponse"), row.all("option")
		right, points := pointedAt(answer, options)
		switch listed := slices.Contains(options, answer); {
		case answer == "" || strings.Join(options, "") == "":
		case !points:
			texts++
		case !listed:
			numbers++
		case right[0] != answer:
			doubtful = append(doubtful, lineName(cells))
		}
	}
	if (numbers > 0) == (texts > 0) && len(doubtful) > 0 {
		r.note("An answer that could also be the number of an option was read as it stands: %s.", list(doubtful))
	}
	return numbers > 0 && texts == 0
}

// pointedAt reads "2", "b" or "1, 3".
func pointedAt(answer string, options []string) (right []string, ok bool) {
	marks := strings.FieldsFunc(answer, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) })
	for _, mark := range marks {
		number, _ := strconv.Atoi(mark)
		if letter, size := utf8.DecodeRuneInString(strings.ToLower(mark)); size == len(mark) {
			number = cmp.Or(number, int(letter-'a')+1)
		}
		if number < 1 || number > len(options) || options[number-1] == "" {
			return nil, false
		}
		right = append(right, options[number-1])
	}
	return right, len(right) > 0
}
