package room

import (
	"errors"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/store"
)

// Past is a saved game.
type Past struct {
	ID    string       `json:"id"`
	Kind  string       `json:"kind"`
	Title string       `json:"title"`
	Stage engine.Stage `json:"stage"`
	Line  string       `json:"line"`
	// PlayedAt is in Unix milliseconds.
	PlayedAt int64 `json:"playedAt"`
	// Recap is the game's own. A list has none.
	Recap any `json:"recap,omitzero"`
}

func pastOf(game store.Game) Past {
	return Past{
		ID: game.ID, Kind: game.Kind, Title: game.Title, Stage: engine.Stage(game.Stage), Line: game.Line,
		PlayedAt: game.UpdatedAt,
	}
}

// History lists the games that were started, rehearsals aside, the last played first.
func (h *Hub) History() ([]Past, error) {
	games, err := h.Store.History()
	list := make([]Past, len(games))
	for i, game := range games {
		list[i] = pastOf(game)
	}
	return list, err
}

// Recall reads a saved game. If a room is named, it must be one of that room's.
func (h *Hub) Recall(id, room string) (Past, engine.Recorded, error) {
	row, err := h.Store.Game(id, room)
	if err != nil {
		return Past{}, nil, err
	}
	game, _, err := h.loadGame(row, h.now())
	if err != nil {
		return Past{}, nil, err
	}
	recorded, ok := game.Recorded()
	if !ok {
		return Past{}, nil, fault.New(fault.Invalid, "That kind of game keeps no results.")
	}
	return pastOf(row), recorded, nil
}

// Erase deletes a saved game for good. If a room is still on that game, it is closed first.
func (h *Hub) Erase(id string) error {
	row, err := h.Store.RoomOfGame(id)
	if err == nil {
		err = h.CloseRoom(row.ID)
	}
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	return h.Store.EraseGame(id)
}

// PlayAgain starts the game that has just ended afresh, with everyone still seated.
type PlayAgain struct{}

func (PlayAgain) run(r *Room) error {
	switch r.game.Status().Stage {
	case engine.Lobby: // It was sent twice.
		return nil
	case engine.Playing:
		return engine.Refuse("End this game first.")
	default:
		return r.begin(store.Document{ID: r.row.Game.Source, Kind: r.row.Game.Kind, Name: r.row.Game.Title})
	}
}
