package rules

import (
	"slices"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/games/heist/content"
	"parlor/backend/games/heist/sleuth"
)

// TVView is what everyone may know. Every other view holds it.
type TVView struct {
	Phase    Phase  `json:"phase"`
	Question string `json:"question"`
	Notice   string `json:"notice,omitzero"`
	// Cards are six suspects, six weapons, and nine rooms that lie row by row.
	Cards  []content.Face `json:"cards"`
	Plan   content.Plan   `json:"passages"`
	Limits Limits         `json:"limits"`
	// Players are in seat order. After the deal they are those who were dealt in.
	Players []PlayerRow `json:"players"`
	// Turn counts from 1, and is Active's. The game is waiting for Awaited, who may owe them a card.
	Turn    int    `json:"turn,omitzero"`
	Active  Seat   `json:"active,omitzero"`
	Awaited Seat   `json:"awaited,omitzero"`
	Timer   *Timer `json:"timer,omitzero"`
	// Exits are the rooms that Active can still move to.
	Exits  []Card  `json:"exits,omitzero"`
	Log    []Entry `json:"log,omitzero"`
	Result *Result `json:"result,omitzero"`
}

// Limits are the rules' figures, for whatever explains them.
type Limits struct {
	MinPlayers    int `json:"minPlayers"`
	MaxPlayers    int `json:"maxPlayers"`
	TurnSeconds   int `json:"turnSeconds"`
	AnswerSeconds int `json:"answerSeconds"`
	TimeOuts      int `json:"timeOuts"`
}

// Figures are the limits of every game.
var Figures = Limits{
	MinPlayers: MinPlayers, MaxPlayers: MaxPlayers, TimeOuts: mostTimeOuts,
	TurnSeconds: int(turnLength / 1000), AnswerSeconds: int(answerLength / 1000),
}

// PlayerRow is a player, as everyone sees them.
type PlayerRow struct {
	engine.Guest
	Bot sleuth.Strength `json:"bot,omitzero"`
	// Captain runs the lobby of a room that has no host.
	Captain bool `json:"captain,omitzero"`
	Away    bool `json:"away,omitzero"`
	// Cards is how many they hold.
	Cards int    `json:"cards,omitzero"`
	Room  Card   `json:"room,omitzero"`
	Out   Reason `json:"out,omitzero"`
	// TimeOuts are those in a row.
	TimeOuts int `json:"timeOuts,omitzero"`
}

// Row finds a player's place in [TVView.Players], or returns -1.
func (v *TVView) Row(seat Seat) int {
	return slices.IndexFunc(v.Players, func(row PlayerRow) bool { return row.Seat == seat })
}

// Name is empty for a seat that is not at the table.
func (v *TVView) Name(seat Seat) string {
	if at := v.Row(seat); at >= 0 {
		return v.Players[at].Name
	}
	return ""
}

// Suggestion returns the place in the log of this turn's suggestion, if one has been made.
func (v *TVView) Suggestion() (entry int, made bool) {
	for at, e := range slices.Backward(v.Log) {
		if e.What == Suggested || e.What == TurnBegan {
			return at, e.What == Suggested
		}
	}
	return 0, false
}

// HostView holds no secret, so that the host can play too, and show their screen to anyone.
type HostView struct {
	Prompt engine.Prompt `json:"prompt"`
	TV     TVView        `json:"tv"`
	Can    HostMoves     `json:"can"`
	Setup  *Setup        `json:"setup,omitzero"`
}

// HostMoves are the commands that a host may give during play, a pause aside.
type HostMoves struct {
	MoveOn  bool `json:"moveOn,omitzero"`
	EndGame bool `json:"endGame,omitzero"`
}

// Setup is for whoever runs the lobby.
type Setup struct {
	AddBot bool `json:"addBot,omitzero"`
	Start  bool `json:"start,omitzero"`
	// Obstacle says why the game cannot start yet.
	Obstacle string `json:"obstacle,omitzero"`
}

// Views gives whoever was not dealt in a [PlayerView] without a hand.
func (s *State) Views(live engine.Live) func(engine.Viewer) any {
	tv, prompt := s.tvView(), live.Prompt(s.turn)
	return func(viewer engine.Viewer) any {
		switch viewer.Role {
		case engine.Host:
			can := HostMoves{MoveOn: s.allows(MoveOn{}, nil), EndGame: s.allows(EndGame{}, nil)}
			return HostView{Prompt: prompt, TV: tv, Can: can, Setup: s.setup(nil)}
		case engine.Player:
			return s.phoneView(tv, prompt, s.player(viewer.Seat))
		default:
			return tv
		}
	}
}

func (s *State) allows(c command, p *player) bool { return c.bar(s, p) == nil }

func (s *State) setup(p *player) *Setup {
	if s.barLobby(p) != nil {
		return nil
	}
	setup := &Setup{AddBot: s.allows(AddBot{}, p), Start: true}
	if obstacle := (Start{}).bar(s, p); obstacle != nil {
		setup.Start, setup.Obstacle = false, fault.Of(obstacle).Message
	}
	return setup
}

func (s *State) tvView() TVView {
	theme := &s.box.Theme
	view := TVView{
		Phase: s.phase, Question: theme.Question, Notice: theme.Notice, Cards: theme.Faces(), Plan: s.plan,
		Limits: Figures, Players: []PlayerRow{}, Turn: s.turns, Log: slices.Clip(s.log), Result: s.result,
	}
	players, captain := s.table, (*player)(nil)
	if s.phase == Lobby {
		players, captain = s.present(), s.captain()
	}
	for _, p := range players {
		view.Players = append(view.Players, PlayerRow{
			Guest: p.Guest, Bot: p.bot, Captain: p == captain, Away: p.away && !p.gone,
			Cards: p.hand.Len(), Room: p.room, Out: p.out, TimeOuts: p.timeOuts,
		})
	}
	if s.playing() {
		view.Active, view.Awaited, view.Timer = s.active.Seat, s.awaited().Seat, new(s.timer)
		if s.allows(Move{}, s.active) {
			view.Exits = s.plan.Exits(s.active.room).List()
		}
	}
	return view
}
