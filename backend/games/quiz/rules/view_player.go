package rules

import (
	"strings"

	"parlor/backend/engine"
	"parlor/backend/games/quiz/content"
)

const (
	maxLeadersOnPhone = 3
	// maxWordsOnPhone is more than anyone reads there. A clue can be twenty times as long.
	maxWordsOnPhone = 1000
)

// PlayerView is what one phone may know. It is the same size however many play.
type PlayerView struct {
	Scene
	Prompt engine.Prompt `json:"prompt"`
	// Me is the contestant that this player plays as: themselves, or their team.
	Me Standing `json:"me"`
	// Team is there in the lobby of a team game, and later for as long as this player is on none.
	Team *TeamPlace `json:"team,omitzero"`
	Pen  *Pen       `json:"pen,omitzero"`
	// Words are the question's, if the game shows them on the phones.
	Words string `json:"words,omitzero"`
	// Card is there on the podium.
	Card *ScoreCard `json:"card,omitzero"`
	// Leaders is empty beside a Grid or a Clue, where no phone shows them: they would be a third of most views.
	Leaders []Standing `json:"leaders"`
	// Grid is there only while this player may pick from it.
	Grid  []PickColumn  `json:"grid,omitzero"`
	Clue  *ClueHeading  `json:"clue,omitzero"`
	Final *FinalHeading `json:"final,omitzero"`
	// Out is set for someone who cannot answer the clue at hand, or does not play the Final.
	Out bool `json:"out,omitzero"`
	// Buzzer is there while this player may press it, early or not.
	Buzzer *BuzzerView `json:"buzzer,omitzero"`
	// Race is there while someone answers, if this player buzzed.
	Race *RaceView `json:"race,omitzero"`
	// Ruling is this player's own, on the clue at hand or in the Final; Winner is who won the clue.
	Ruling *Ruling       `json:"ruling,omitzero"`
	Winner *engine.Guest `json:"winner,omitzero"`
	// Wager is there while this player may make or change one.
	Wager *WagerRange `json:"wager,omitzero"`
	// Wagered is this player's own Final wager, an amount for each part.
	Wagered []Points `json:"wagered,omitzero"`
	// Writing is this player's own answer to the Final, or to a clue that is typed.
	Writing *Writing `json:"writing,omitzero"`
	// Stakes are what this player can win and lose on the clue at hand, if a card or its two parts change that.
	Stakes *Stakes `json:"stakes,omitzero"`
	// Extras is there as for the TV, and Drawer while its round is in play.
	Extras *ExtrasView `json:"extras,omitzero"`
	Drawer *Drawer     `json:"drawer,omitzero"`
}

// ScoreCard is a contestant's own part of the recap.
type ScoreCard struct {
	Figures
	Honours []Honour `json:"honours,omitzero"`
}

// PickColumn is a category on the picker's phone, in a third of the bytes of a [Column].
type PickColumn struct {
	Title  string `json:"title"`
	Round  int    `json:"round"`
	Column int    `json:"column"`
	// Values are by row, with 0 where there is no clue. Played lists rows.
	Values []Points `json:"values"`
	Played []int    `json:"played,omitzero"`
}

// BuzzerView is a live buzzer.
type BuzzerView struct {
	// Lockout is the price of an early press.
	Lockout engine.Millis `json:"lockout"`
}

// RaceView is how a player did in the last race.
type RaceView struct {
	Place int `json:"place"`
	// By is the player who pressed for a team.
	By string `json:"by,omitzero"`
	// Rival is the winner, or for the winner the runner-up. Margin is the time between the two presses.
	Rival  *engine.Guest `json:"rival,omitzero"`
	Margin engine.Millis `json:"margin"`
}

// Writing is a typed answer.
type Writing struct {
	Text string `json:"text"`
	// Open is true while it can be changed.
	Open      bool `json:"open"`
	MaxLength int  `json:"maxLength"`
	// Reading is the number that a Ballpark takes the text for, if it is one.
	Reading string `json:"reading,omitzero"`
}

func (v *viewing) player(own Seat) any {
	player := v.players[own]
	if player == nil {
		return nil
	}
	view := PlayerView{Scene: v.scene, Prompt: v.prompt, Leaders: v.leaders(maxLeadersOnPhone), Team: v.teamPlace(player)}
	seat, _ := v.Side(own)
	if seat == "" {
		view.Me.Guest = player.Guest
		return view
	}
	view.Me, view.Out, view.Wager = v.standing(seat), v.seatView(seat).Out, v.wagerRange(v.bySeat[seat])
	view.Words = v.words
	switch {
	case v.mayPick(seat):
		view.Grid, view.Leaders = v.pickGrid(), v.leaders(0)
	case v.clue != nil:
		v.addClue(&view, seat)
	case v.inFinal():
		v.addFinal(&view, seat)
	case v.phase == Podium:
		view.Card = &ScoreCard{Figures: *v.figures().of(seat), Honours: honoursOf(seat, v.honours())}
	}
	v.addExtras(&view, seat)
	v.sharePen(&view, player)
	return view
}

// wordsForPhones are the text or the captions of the question that the room sees.
func (s *State) wordsForPhones() string {
	clue, _ := s.clueShown()
	if clue == nil || !s.settings().ClueOnPhones {
		return ""
	}
	text := clue.Question.Text
	if clue.Question.Medium != content.Text {
		text = strings.TrimSpace(clue.Question.TopCaption + "\n" + clue.Question.BottomCaption)
	}
	if letters := []rune(text); len(letters) > maxWordsOnPhone {
		return string(letters[:maxWordsOnPhone]) + "…"
	}
	return text
}

func (v *viewing) gridToPickFrom() (grid []PickColumn) {
	for _, column := range v.grid() {
		at := column.Tiles[0].Slot
		pick := PickColumn{Title: column.Title, Round: at.Round, Column: at.Column, Values: make([]Points, content.Rows)}
		for _, tile := range column.Tiles {
			pick.Values[tile.Slot.Row] = tile.Value
			if tile.Played {
				pick.Played = append(pick.Played, tile.Slot.Row)
			}
		}
		grid = append(grid, pick)
	}
	return grid
}

func (v *viewing) addClue(view *PlayerView, seat Seat) {
	view.Clue, view.Winner, view.Leaders = v.heading, v.guest(v.clue.winner()), v.leaders(0)
	view.Writing = v.ownWriting(seat)
	if v.clue.kind == TwoPart || len(v.clue.plays) > 0 {
		view.Stakes = new(v.clue.bend(seat, v.plainStakes(v.clue, v.clue.openPart(0))))
	}
	for _, ruling := range v.clue.rulings {
		if ruling.Seat == seat {
			view.Ruling = &Ruling{Guest: view.Me.Guest, Right: ruling.Right, Amount: ruling.Amount}
		}
	}
	if at, ok := v.pressed[seat]; ok {
		view.Race = v.raceView(at)
	} else if v.gate != nil && v.mayPress(seat) {
		view.Buzzer = &BuzzerView{Lockout: v.gate.Lockout}
	}
}

func (v *viewing) raceView(at int) *RaceView {
	view := &RaceView{Place: at + 1, By: v.nameOf(v.presses[at].By)}
	switch {
	case at > 0:
		view.Rival, view.Margin = v.guest(v.presses[0].Seat), v.buzzOf(v.presses[at]).Behind
	case len(v.presses) > 1:
		view.Rival, view.Margin = v.guest(v.presses[1].Seat), v.buzzOf(v.presses[1]).Behind
	}
	return view
}

func (v *viewing) addFinal(view *PlayerView, seat Seat) {
	view.Final, view.Wagered, view.Ruling = new(v.finalHeading()), v.final.wagers[seat], v.finalRuling(seat)
	view.Writing = v.ownWriting(seat)
}
