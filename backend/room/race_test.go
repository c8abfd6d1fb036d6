package room_test

import (
	"testing"
	"testing/synctest"
	"time"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/rules"
	"parlor/backend/room"
)

func (h *house) order() (names []string) {
	settle()
	for _, buzz := range gameOf[rules.HostView](h.host).Order {
		names = append(names, buzz.Name)
	}
	return names
}

func TestTheFirstThumbWinsThoughItArrivesSecond(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada, bo, cy := h.join("Ada"), h.join("Bo"), h.join("Cy")
		h.openBuzzers()
		bo.stall(true)
		bo.press()
		pass(5 * time.Millisecond)
		ada.press()
		want(t, "the order while Bo's press is in flight", h.order(), nil)
		bo.stall(false)
		want(t, "the order", h.order(), []string{"Bo", "Ada"})
		cy.press()
		want(t, "the order with a late press", h.order(), []string{"Bo", "Ada", "Cy"})
	})
}

func TestALockedPhoneHoldsNoRaceUp(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada := h.join("Ada")
		h.join("Bo").stall(true)
		pass(4 * time.Second)
		h.openBuzzers()
		ada.press()
		want(t, "the order", h.order(), []string{"Ada"})
	})
}

func TestAnEarlyPressIsLockedOutAndShownToTheHost(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada := h.join("Ada")
		h.host.do("next", nil).do("next", nil).post("1", "pick", rules.Pick{})
		ada.press()
		settle()
		ada.press()
		want(t, "the order", h.order(), nil)
		want(t, "who was early", gameOf[rules.HostView](h.host).Early[0].Name, "Ada")
		settle()
		ada.press()
		want(t, "the order after the lock-out", h.order(), []string{"Ada"})
	})
}

// duringRollCall leaves Ada's press waiting for Bo's phone.
func (h *house) duringRollCall() (ada, bo *page) {
	ada, bo = h.join("Ada"), h.join("Bo")
	h.openBuzzers()
	bo.stall(true)
	ada.press()
	return ada, bo
}

func TestAPauseDoesNotLoseABuzzMadeBeforeIt(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		h.duringRollCall()
		h.host.do("pause", nil)
		want(t, "the order", h.order(), []string{"Ada"})
	})
}

func TestTheRaceGoesOnIfItsOnlyPresserIsRemoved(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada, bo := h.duringRollCall()
		h.host.do("room.remove", room.Remove{Seats: []engine.Seat{ada.seat()}})
		pass(time.Second)
		bo.stall(false)
		bo.press()
		want(t, "the order", h.order(), []string{"Bo"})
	})
}

func TestBuzzersThatAPlayersPickOpensAreAnnouncedBeforeTheyOpen(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada := h.join("Ada")
		h.host.do("next", nil).do("next", nil).post("1", "adjust", ada.gain(5))
		synctest.Wait() // A round of views has just gone out, so a player's input would wait for the next.
		ada.post("2", "pick", rules.Pick{})
		synctest.Wait()
		want(t, "the phase", ada.phone().Phase, rules.Racing)
	})
}

func TestATeamSharesALockOutAndItsQuickestPressCounts(t *testing.T) {
	inHouse(t, func(t *testing.T, h *house) {
		ada, al, bo := h.join("Ada"), h.join("Al"), h.join("Bo")
		h.host.do("setLineup", rules.Lineup{Teams: rules.Chosen})
		ada.do("foundTeam", rules.FoundTeam{Name: "Reds"})
		bo.do("foundTeam", rules.FoundTeam{Name: "Blues"})
		al.do("joinTeam", rules.JoinTeam{Team: "t1"})
		h.host.do("next", nil).do("next", nil).post("the pick", "pick", rules.Pick{})
		synctest.Wait()
		ada.press()
		pass(200 * time.Millisecond)
		al.press()
		settle()
		want(t, "the phase after a press in a teammate's lock-out", h.host.tv().Phase, rules.Racing)

		al.stall(true)
		for _, phone := range []*page{al, bo, ada} {
			phone.press()
			pass(10 * time.Millisecond)
		}
		al.stall(false)
		settle()
		order := h.host.tv().Clue.Order
		want(t, "the order", []string{order[0].Name, order[0].By, order[1].Name}, []string{"Reds", "Al", "Blues"})
	})
}
