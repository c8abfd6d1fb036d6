package content

import "strings"

// Tidy clears what an editor leaves behind: space around texts, and fields that a side's medium has no use for.
func (b *Board) Tidy() {
	trim := func(texts ...*string) {
		for _, text := range texts {
			*text = strings.TrimSpace(*text)
		}
	}
	trim(&b.Name)
	for _, heading := range b.Headings() {
		trim(&heading.Title, &heading.Description)
	}
	for _, clue := range b.Clues() {
		trim(&clue.Parts[0].Label, &clue.Parts[0].Text, &clue.Parts[1].Label, &clue.Parts[1].Text)
		for _, side := range []*Side{&clue.Question, &clue.Answer} {
			trim(&side.Text, &side.Link, &side.TopCaption, &side.BottomCaption)
			if side.Medium == Text {
				side.Media, side.Link = "", ""
			} else {
				side.Text = ""
			}
		}
	}
	b.DropIdle()
}
