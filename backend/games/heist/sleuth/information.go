package sleuth

import (
	"math"
	"math/rand/v2"

	"parlor/backend/games/heist/content"
)

// outlook is some imagined deals, as they would answer the player's suggestions.
type outlook []prospect

type prospect struct {
	solution content.Theory
	// asked is how many are asked before each card's holder: [MaxPlayers] for a card that nobody will show.
	asked [content.Cards]uint8
}

func (s Sight) outlook(lot *rand.Rand) outlook {
	deals, players := s.evidence().imagine(lot), len(s.Hands)
	o := make(outlook, len(deals))
	for i, deal := range deals {
		o[i].solution = content.Theory{
			Suspect: deal[players].First(), Weapon: deal[players+1].First(), Room: deal[players+2].First(),
		}
		for card := range o[i].asked {
			o[i].asked[card] = MaxPlayers
		}
		for before := range players - 1 {
			for card := range deal[(s.Me+1+before)%players].Each() {
				o[i].asked[card] = uint8(before)
			}
		}
	}
	return o
}

// bestQuestion returns the suggestion in a room that is expected to leave the least doubt, and that doubt.
func (o outlook) bestQuestion(room Card) (best content.Theory, least float64) {
	least = math.Inf(1)
	for suspect := range content.Suspects.Each() {
		for weapon := range content.Weapons.Each() {
			if doubt := o.doubtAfter([3]Card{suspect, weapon, room}); doubt < least {
				best, least = content.Theory{Suspect: suspect, Weapon: weapon, Room: room}, doubt
			}
		}
	}
	return best, least
}

// whole is the weight of one deal, which one, two or three answers can share evenly.
const whole = 6

// tally weighs the deals that give one answer, in all and by each card of their solution.
type tally struct {
	deals  int32
	byCard [content.Cards]int32
}

func (t *tally) add(solution *content.Theory, weight int32) {
	t.deals += weight
	t.byCard[solution.Suspect] += weight
	t.byCard[solution.Weapon] += weight
	t.byCard[solution.Room] += weight
}

// doubt is the entropy of the suspect, the weapon and the room, in bits, times the weight of the deals.
func (t *tally) doubt() (bits float64) {
	for _, weight := range &t.byCard {
		if weight > 0 && weight < t.deals {
			bits += float64(weight) * math.Log2(float64(t.deals)/float64(weight))
		}
	}
	return bits
}

// doubtAfter is the doubt that is expected to be left once a suggestion is answered. Whoever has several matches is
// taken to show any of them.
func (o outlook) doubtAfter(cards [3]Card) (bits float64) {
	var unanswered tally
	var shown [MaxPlayers][len(cards)]tally
	for i := range o {
		deal := &o[i]
		asked := [len(cards)]uint8{deal.asked[cards[0]], deal.asked[cards[1]], deal.asked[cards[2]]}
		holder := min(asked[0], asked[1], asked[2])
		if holder == MaxPlayers {
			unanswered.add(&deal.solution, whole)
			continue
		}
		var matches int32
		for _, before := range asked {
			if before == holder {
				matches++
			}
		}
		for k, before := range asked {
			if before == holder {
				shown[holder][k].add(&deal.solution, whole/matches)
			}
		}
	}
	for holder := range shown {
		for k := range shown[holder] {
			bits += shown[holder][k].doubt()
		}
	}
	return (bits + unanswered.doubt()) / float64(whole*len(o))
}
