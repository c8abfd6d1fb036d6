package rules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"parlor/backend/engine"
)

const maxRacesListed = 5

// Recap is a game in figures. Clues that were put back are left out.
type Recap struct {
	Currency string `json:"currency"`
	Story    *Story `json:"story"`
	// Tallies are everyone's, leaders first.
	Tallies []Tally `json:"tallies"`
	// Deeds are the callouts and what the reckonings told, in order.
	Deeds []Deed `json:"deeds,omitzero"`
}

// Tally is how one contestant played.
type Tally struct {
	Standing
	// Members are a team's.
	Members []string `json:"members,omitzero"`
	Figures
}

// Figures count a contestant's answers, the Final's among them, and their presses.
type Figures struct {
	Right int `json:"right"`
	Wrong int `json:"wrong"`
	// Streak is the most clues that they won in a row.
	Streak int `json:"streak"`
	// Of their Buzzes, Firsts won the race. Fastest and Median are 0 without any.
	Buzzes  int           `json:"buzzes"`
	Firsts  int           `json:"firsts"`
	Fastest engine.Millis `json:"fastest"`
	Median  engine.Millis `json:"median"`

	times      []engine.Millis
	run        int
	nearMisses int
	bestWager  Points
	deeds      map[DeedKind]int
}

// CloseRace is a race that was only just won.
type CloseRace struct {
	Clue     string        `json:"clue"`
	Winner   engine.Guest  `json:"winner"`
	RunnerUp engine.Guest  `json:"runnerUp"`
	Margin   engine.Millis `json:"margin"`
}

// figures are by seat, for everyone who has any, even if they have left.
type figures map[Seat]*Figures

func (f figures) of(seat Seat) *Figures {
	if f[seat] == nil {
		f[seat] = &Figures{deeds: map[DeedKind]int{}}
	}
	return f[seat]
}

func (s *State) figures() figures {
	all := figures{}
	var streaking []Seat
	for _, clue := range s.past {
		for _, race := range clue.races {
			all.addRace(race)
		}
		rulings := s.honestRulings(clue)
		for _, ruling := range rulings {
			all.addRuling(ruling, clue.wager)
		}
		streaking = all.addStreaks(streaking, rulings)
	}
	for _, ruling := range s.finalRulings {
		all.addRuling(ruling, true)
	}
	for _, done := range s.extras.deeds {
		all.of(done.Seat).deeds[done.Kind]++
	}
	for _, f := range all {
		if slices.Sort(f.times); len(f.times) > 0 {
			f.Buzzes, f.Fastest = len(f.times), f.times[0]
			f.Median = (f.times[(f.Buzzes-1)/2] + f.times[f.Buzzes/2]) / 2
		}
	}
	return all
}

func (f figures) addRace(race *race) {
	for place, press := range race.presses() {
		own := f.of(press.Seat)
		own.times = append(own.times, press.After)
		if place == 0 {
			own.Firsts++
		} else if press.After-race.order[0].After < nearMiss {
			own.nearMisses++
		}
	}
}

func (f figures) addRuling(ruling ruled, wagered bool) {
	own := f.of(ruling.Seat)
	if !ruling.Right {
		own.Wrong++
		return
	}
	if own.Right++; wagered {
		own.bestWager = max(own.bestWager, ruling.Amount)
	}
}

// addStreaks takes the winners of the clue before, and returns this one's.
func (f figures) addStreaks(before []Seat, rulings []ruled) (winners []Seat) {
	for _, ruling := range rulings {
		if !ruling.Right {
			continue
		}
		own := f.of(ruling.Seat)
		if !slices.Contains(before, ruling.Seat) {
			own.run = 0
		}
		own.run++
		own.Streak, winners = max(own.Streak, own.run), append(winners, ruling.Seat)
	}
	return winners
}

func (s *State) closestRaces() (races []CloseRace) {
	for _, clue := range s.past {
		name := "Tiebreak"
		if clue.slot != nil {
			name = s.tileName(*clue.slot)
		}
		for _, race := range clue.races {
			presses := race.presses()
			if len(presses) < 2 {
				continue
			}
			// A press that was made first and came too late was no close race: it was a lost connection.
			winner, second, margin := s.guest(presses[0].Seat), s.guest(presses[1].Seat), presses[1].After-presses[0].After
			if winner != nil && second != nil && margin >= 0 {
				races = append(races, CloseRace{Clue: name, Winner: *winner, RunnerUp: *second, Margin: margin})
			}
		}
	}
	slices.SortStableFunc(races, func(a, b CloseRace) int { return cmp.Compare(a.Margin, b.Margin) })
	return races[:min(len(races), maxRacesListed)]
}

// Recap looks back on the game so far.
func (s *State) Recap() any { return s.recap() }

func (s *State) recap() Recap {
	v := newViewing(s, engine.Live{})
	recap := Recap{Currency: s.settings().Currency, Story: v.story(), Tallies: []Tally{}}
	recap.Deeds = s.deedViews(s.extras.deeds)
	for _, standing := range v.ranked {
		tally := Tally{Standing: standing, Figures: *v.figures().of(standing.Seat)}
		for _, player := range s.bySeat[standing.Seat].members {
			tally.Members = append(tally.Members, player.Name)
		}
		recap.Tallies = append(recap.Tallies, tally)
	}
	return recap
}

// Results are the recap as a table, with plain numbers.
func (s *State) Results() [][]string {
	recap := s.recap()
	rows := [][]string{{
		"Place", "Name", "Score", "Right", "Wrong", "Accuracy (%)", "Buzzes", "First to buzz", "Fastest buzz (ms)",
		"Median buzz (ms)", "Longest streak", "Awards", "Members",
	}}
	number := strconv.Itoa
	for _, r := range recap.Tallies {
		var accuracy, fastest, median string
		if r.Right+r.Wrong > 0 {
			accuracy = number(r.accuracy())
		}
		if r.Buzzes > 0 {
			fastest, median = number(int(r.Fastest)), number(int(r.Median))
		}
		var honours []string
		for _, honour := range honoursOf(r.Seat, recap.Story.Honours) {
			honours = append(honours, honour.Title)
		}
		if fastest := recap.Story.Fastest; fastest != nil && fastest.Seat == r.Seat {
			honours = append(honours, "Fastest buzz")
		}
		rows = append(rows, []string{
			number(r.Place), r.Name, number(int(r.Score)), number(r.Right), number(r.Wrong), accuracy, number(r.Buzzes),
			number(r.Firsts), fastest, median, number(r.Streak), strings.Join(honours, "; "), strings.Join(r.Members, "; "),
		})
	}
	return rows
}

// accuracy is in percent. It needs an answer.
func (f *Figures) accuracy() int {
	return (200*f.Right + f.Right + f.Wrong) / (2 * (f.Right + f.Wrong))
}

// Dwell lets a replay show whatever moves or must be read, and cuts the rest short.
func (s *State) Dwell() engine.Millis {
	switch playback := s.playing(); {
	case playback != nil && playback.Status == Playing, s.writing() && s.timer != nil:
		return 60_000
	case s.phase == Intro || s.phase == Reading || s.phase == Racing || s.writing() || s.extras.reckoning:
		return 10_000
	}
	return 4000
}
