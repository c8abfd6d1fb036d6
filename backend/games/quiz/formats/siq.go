package formats

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"parlor/backend/games/quiz/content"
	"parlor/backend/library/sheet"
	"parlor/backend/library/unzip"
)

var (
	siqMedia = map[string]content.Medium{
		"image": content.Image, "voice": content.Audio, "audio": content.Audio, "video": content.Video,
	}
	siqFolders = map[content.Medium]string{content.Image: "Images/", content.Audio: "Audio/", content.Video: "Video/"}
)

// siqWagers are the types of question that one player answers alone, for a stake.
const siqWagers = "auction cat bagcat stake secret secretpublicprice"

func readSIQ(d *draft, archive *unzip.Archive) error {
	d.reading.Layout = "a SIGame pack"
	pack, err := decodeSIQ(archive)
	if err != nil {
		return err
	}
	d.Board.Name = cmp.Or(cut(sheet.Tidy(pack.Name), content.MaxName), d.Board.Name)
	var entries []entry
	number := 0
	for _, round := range pack.Rounds {
		in := theFinal
		if !among("final themelist", plain(round.Type)) {
			number++
			in = number
		}
		for column, theme := range round.Themes {
			for _, question := range theme.Questions {
				e := entry{round: in, category: sheet.Tidy(theme.Name), description: sheet.Tidy(theme.Comments), column: column}
				if d.readSIQQuestion(&e, question) {
					entries = append(entries, e)
				}
			}
		}
	}
	return d.deal(entries)
}

func (d *draft) readSIQQuestion(e *entry, q siqQuestion) (ok bool) {
	price, _ := strconv.Atoi(strings.TrimSpace(q.Price))
	e.value, e.clue.Wager = content.Points(max(price, 0)), among(siqWagers, plain(cmp.Or(q.Type, q.OldType.Name)))
	asked, shown := q.Scenario, []siqItem(nil)
	if marker := slices.IndexFunc(asked, func(item siqItem) bool { return item.Type == "marker" }); marker >= 0 {
		asked, shown = asked[:marker], asked[marker+1:]
	}
	var options, right []string
	for _, answer := range q.Right {
		if answer = sheet.Tidy(answer); answer != "" {
			right = append(right, answer)
		}
	}
	for _, param := range q.Params {
		switch param.Name {
		case "question":
			asked = param.Items
		case "answer":
			shown = param.Items
		}
		for _, option := range param.Options { // The right answer is then the label of one.
			options = append(options, cmp.Or(siqWords(option.Items), option.Label))
			if at := slices.Index(right, option.Label); at >= 0 {
				right[at] = options[len(options)-1]
			}
		}
	}
	which := fmt.Sprintf("The question for %d in %s", price, quote(e.category))
	answer := strings.Join(right, " / ")
	if remark := siqWords(shown); !strings.Contains(answer, remark) {
		answer = strings.TrimSpace(answer + "\n" + remark)
	}
	e.clue.Question = d.siqSide(which, d.ask(siqWords(asked), strings.Join(right, " / "), options), asked)
	e.clue.Answer = d.siqSide(which, answer, shown)
	if e.clue.Question.Empty() && price >= 0 { // A price of -1 holds an empty place.
		d.note("%s asks nothing, and was skipped.", which)
	}
	return !e.clue.Question.Empty()
}

func siqWords(items []siqItem) string {
	var lines []string
	for _, item := range items {
		if text := sheet.Tidy(item.Value); text != "" && (item.Type == "" || item.Type == "text" || item.Type == "say") {
			lines = append(lines, text)
		}
	}
	return strings.Join(lines, "\n")
}

// siqSide gives the words the first file among the items.
func (d *draft) siqSide(which, words string, items []siqItem) content.Side {
	side := content.Side{Text: words}
	for _, item := range items {
		medium, link := siqMedia[item.Type], sheet.Tidy(item.Value)
		if item.Type == "html" {
			d.note("%s has a web page, which was left out.", which)
		}
		if medium == content.Text || link == "" {
			continue
		}
		if !(content.Side{Link: link}).OnTheWeb() {
			link = siqFolders[medium] + strings.TrimPrefix(link, "@")
		}
		shown, reason := withMedia(side, medium, link)
		if side = shown; reason != "" {
			d.note("%s plays without %s. %s", which, quoteLink(link), reason)
		}
	}
	return side
}
