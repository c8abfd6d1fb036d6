package rules

import (
	"cmp"
	"math/big"
	"slices"
	"strconv"

	"parlor/backend/number"
)

type guess struct {
	seat  Seat
	value float64
}

func (s *State) inBallpark() bool { return s.clue != nil && s.clue.kind == Ballpark }

// answers reports whether a text will do for what is being typed: in a Ballpark, only a number does.
func (s *State) answers(text string) bool {
	_, isNumber := number.Guess(text)
	return isNumber || !s.inBallpark()
}

func (s *State) target() float64 { return *s.board.Clue(*s.clue.slot).Ballpark }

// guesses are those that are in, from the lowest up.
func (s *State) guesses() (guesses []guess) {
	for _, c := range s.writers() {
		if value, ok := number.Guess(s.response(c.Seat).text); ok {
			guesses = append(guesses, guess{c.Seat, value})
		}
	}
	slices.SortStableFunc(guesses, func(a, b guess) int { return cmp.Compare(a.value, b.value) })
	return guesses
}

// markGuesses pays all who are closest. The others have not missed, so they get no ruling.
func (m move) markGuesses() {
	var rulings []ruled
	var least *big.Rat
	for _, guess := range m.guesses() {
		off := distance(guess.value, m.target())
		if least == nil || off.Cmp(least) < 0 {
			least, rulings = off, nil
		}
		if off.Cmp(least) == 0 {
			rulings = append(rulings, ruled{Seat: guess.seat, Right: true, Amount: m.clue.value})
		}
	}
	m.mark(rulings)
}

// distance is worked out in decimals, in which 0.1 and 0.3 are equally far from 0.2.
func distance(a, b float64) *big.Rat {
	exact := func(value float64) *big.Rat {
		rational, _ := new(big.Rat).SetString(strconv.FormatFloat(value, 'g', -1, 64))
		return rational
	}
	off := new(big.Rat).Sub(exact(a), exact(b))
	return off.Abs(off)
}
