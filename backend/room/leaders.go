package room

import (
	"log/slog"

	"parlor/backend/store"
)

const maxLeaders = 10

// Leaders is the leaderboard of a kind of game.
func (h *Hub) Leaders(kind string) ([]store.Leader, error) { return h.Store.Leaders(kind, maxLeaders) }

// readLeaders is for a game's start and its end. A game goes on without a leaderboard that cannot be read.
func (r *Room) readLeaders() {
	if r.leaders = nil; !r.kind.Ranked {
		return
	}
	var err error
	if r.leaders, err = r.hub.Leaders(r.row.Game.Kind); err != nil {
		slog.Warn("could not read the leaderboard", "error", err)
	}
}
