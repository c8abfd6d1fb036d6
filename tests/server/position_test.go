package server

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"parlor/backend/games/quiz/content"
)

var idsAndTimes = regexp.MustCompile(strings.Join([]string{
	`[A-Z2-7]{26}`,              // tokens, secrets, rooms and the addresses of media
	`"code":"[A-Z]{4}"`,         // the room's
	`"prompt":"[0-9a-f]+`,       // the game's part of it; the turn stays
	`127\.0\.0\.1:\d+`,          // the port
	`"(qr|clock)":\{[^}]*\}`,    // they are made of the above, and of times
	`"(opens|after|since)":\d+`, // a race's, and a picture's
	`^\{"t":"(ping|ack)",.*\}$`, // there are as many as the machine's speed makes
}, "|"))

func withoutIDsAndTimes(data []byte) string { return string(idsAndTimes.ReplaceAll(data, nil)) }

// streams are all that each of the audience has received, without what differs between any two games.
func (p *party) streams() (streams [][]string) {
	for _, d := range p.audience() {
		var stream []string
		for _, data := range d.transcript() {
			if rest := withoutIDsAndTimes(data); rest != "" {
				stream = append(stream, rest)
			}
		}
		streams = append(streams, slices.Compact(stream))
	}
	return streams
}

func TestNothingTellsWhereTheWagerClueIsUntilItIsPicked(t *testing.T) {
	t.Parallel()
	play := func(wagerClue content.Slot) (before, after [][]string) {
		p := newParty(t, boardFile(t, wagerClue), nil)
		ada := p.join("Ada") // She is alone at the start, so the lot falls on her.
		settings := p.host.desk().Settings
		settings.PlayersPick = true // Her phone is then sent the board.
		p.do(p.host, "configure", map[string]any{"settings": settings})
		p.next()
		p.join("Bo")
		p.next()
		for _, at := range []content.Slot{wordClue, pictureClue} {
			p.pick(at)
			p.next()
			p.buzz(ada)
			p.rule(true)
			p.next()
		}
		before = p.streams()
		p.pick(lastClue)
		return before, p.streams()
	}
	oneBefore, oneAfter := play(lastClue)
	otherBefore, otherAfter := play(linkedClue)
	for i := range oneBefore {
		want(t, "the stream until the pick", oneBefore[i], otherBefore[i])
		want(t, "the streams are the same after it", slices.Equal(oneAfter[i], otherAfter[i]), false)
	}
}
