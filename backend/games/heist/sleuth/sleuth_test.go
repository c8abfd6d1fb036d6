package sleuth

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"parlor/backend/games/heist/content"
)

// randomSight is that of player 0, after some suggestions and a wrong accusation.
func randomSight(lot *rand.Rand, players, suggestions int) Sight {
	draw := func() Set { return guess(content.All, content.Rooms.Draw(lot), lot).Set() }
	solution, hands := draw(), make([]Set, players)
	for i, rest := 0, content.All&^solution; rest != 0; i++ {
		card := content.SetOf(rest.Draw(lot))
		hands[i%players], rest = hands[i%players]|card, rest&^card
	}
	s := Sight{Hand: hands[0], Room: content.Rooms.First()}
	for _, hand := range hands {
		s.Hands = append(s.Hands, hand.Len())
	}
	for i := range suggestions {
		inquiry := Inquiry{Asker: i % players, Asked: draw()}
		inquiry.Holder = holder(hands, inquiry)
		if inquiry.Holder == 0 || (inquiry.Asker == 0 && inquiry.Holder != Nobody) {
			inquiry.Shown = content.SetOf((hands[inquiry.Holder] & inquiry.Asked).Draw(lot))
		}
		s.Inquiries = append(s.Inquiries, inquiry)
	}
	if wrong := solution&^content.Rooms | content.SetOf(content.Rooms.Draw(lot)); wrong != solution {
		s.Wrong = append(s.Wrong, content.TheoryOf(wrong))
	}
	return s
}

func holder(hands []Set, inquiry Inquiry) int {
	for i := 1; i < len(hands); i++ {
		if p := (inquiry.Asker + i) % len(hands); hands[p]&inquiry.Asked != 0 {
			return p
		}
	}
	return Nobody
}

// fits plays the suggestions again on a deal, whose last place is the solution.
func fits(s Sight, deal []Set) bool {
	hands, solution := deal[:len(s.Hands)], deal[len(s.Hands)]
	for _, inquiry := range s.Inquiries {
		if holder(hands, inquiry) != inquiry.Holder || (inquiry.Shown != 0 && hands[inquiry.Holder]&inquiry.Shown == 0) {
			return false
		}
	}
	theory := content.TheoryOf(solution)
	return theory.Valid() && !slices.Contains(s.Wrong, theory)
}

// everyDeal tries them all. It takes from [Sight.Seen] only where not to look.
func everyDeal(s Sight) (deals [][]Set) {
	deal, sizes, seen := make([]Set, len(s.Hands)+1), append(slices.Clone(s.Hands), 3), s.Seen()
	var place func(card Card)
	place = func(card Card) {
		if card == content.Cards && fits(s, deal) {
			deals = append(deals, slices.Clone(deal))
		}
		for p := range deal {
			if card < content.Cards && deal[p].Len() < sizes[p] && !seen[p].Lacks.Has(card) {
				deal[p] ^= content.SetOf(card)
				place(card + 1)
				deal[p] ^= content.SetOf(card)
			}
		}
	}
	place(0)
	return deals
}

func TestWhatIsDeducedIsExactlyWhatEveryFittingDealHas(t *testing.T) {
	beyondSeen := 0
	for seed := range uint64(40) {
		players := 3 + int(seed%4)
		s := randomSight(rand.New(rand.NewPCG(seed, 0)), players, 9*players-12)
		want := slices.Repeat([]Column{{content.All, content.All}}, players+1)
		for _, deal := range everyDeal(s) {
			for p, cards := range deal {
				want[p] = Column{want[p].Has & cards, want[p].Lacks &^ cards}
			}
		}
		if got := s.Deduced(); !slices.Equal(got, want) {
			t.Fatalf("seed %d: deduced %b, want %b", seed, got, want)
		}
		if !slices.Equal(s.Seen(), want) {
			beyondSeen++
		}
	}
	if beyondSeen < 30 {
		t.Errorf("only %d games had anything to deduce", beyondSeen)
	}
}

func TestImaginedDealsFitAndGiveTheRightOdds(t *testing.T) {
	for seed := range uint64(8) {
		lot := rand.New(rand.NewPCG(seed, 1))
		s := randomSight(lot, 3, 12)
		var odds [content.Cards]float64 // by how much those imagined are off
		all, imagined := everyDeal(s), s.evidence().imagine(lot)
		for _, deal := range all {
			for card := range deal[3].Each() {
				odds[card] -= 1 / float64(len(all))
			}
		}
		for _, g := range imagined {
			deal := []Set{g[0], g[1], g[2], g[3] | g[4] | g[5]}
			if !fits(s, deal) || deal[0]^deal[1]^deal[2]^deal[3] != content.All || deal[1].Len() != 6 || deal[2].Len() != 6 {
				t.Fatalf("seed %d: %b does not fit", seed, deal)
			}
			for card := range deal[3].Each() {
				odds[card] += 1 / float64(len(imagined))
			}
		}
		if off := math.Max(slices.Max(odds[:]), -slices.Min(odds[:])); off > 0.1 {
			t.Errorf("seed %d: a card's chance of being the solution is off by %.2f", seed, off)
		}
	}
}

func TestTheHardBotShowsTheAskerWhatTheyHaveSeen(t *testing.T) {
	s := Sight{Hands: []int{6, 6, 6}, Inquiries: []Inquiry{
		{Asker: 1, Shown: content.SetOf(12)}, {Asker: 2, Shown: content.SetOf(6)},
	}}
	for seed := range uint64(10) {
		lot, matches := rand.New(rand.NewPCG(seed, 0)), content.SetOf(0, 6, 12)
		if a, b := Bots[Hard].Show(s, 1, matches, lot), Bots[Hard].Show(s, 2, matches, lot); a != 12 || b != 6 {
			t.Fatalf("it showed %d and %d", a, b)
		}
	}
}

func TestOnlyTheEasyBotLearnsNothingFromSilence(t *testing.T) {
	asked := content.Theory{Suspect: 5, Weapon: 11, Room: 20}
	s := Sight{Hands: []int{6, 6, 6}, Hand: content.SetOf(0, 1, 6, 7, 12, 13)}
	s.Inquiries = []Inquiry{{Asked: asked.Set(), Holder: Nobody}}
	for strength, bot := range Bots {
		if theory, sure := bot.Verdict(s); (sure && theory == asked) != (strength != Easy) {
			t.Errorf("the %s bot's verdict is %v, %v", strength, theory, sure)
		}
	}
}

// BenchmarkDeduced is the notepad's worst kind of case: a full table, with many cards shown that nobody else saw.
func BenchmarkDeduced(b *testing.B) {
	var sights []Sight
	for seed := range uint64(100) {
		sights = append(sights, randomSight(rand.New(rand.NewPCG(seed, 0)), MaxPlayers, int(seed)))
	}
	for i := 0; b.Loop(); i++ {
		sights[i%len(sights)].Deduced()
	}
}
