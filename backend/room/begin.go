package room

import (
	"crypto/rand"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/store"
)

// begin makes a new game the room's game, with everyone still seated. Content without a body is the same again.
func (r *Room) begin(content store.Document) error {
	kind, known := r.hub.Kinds[content.Kind]
	if !known {
		return fault.New(fault.Invalid, "This Parlor cannot play a %q.", content.Kind)
	}
	if r.isReplay() {
		return errOnlyReplay
	}
	if kind.Outing != r.isOuting() {
		return fault.New(fault.Invalid, "A hunt has a room of its own. Open its console instead.")
	}
	seed := []byte(rand.Text())
	game, err := r.follow(kind.Rules, seed, content)
	if err != nil {
		return err
	}
	if r.game != nil { // Its last steps may have come in this very turn.
		if err := r.commit(); err != nil {
			panic(err) // Memory is ahead of the disk, and must be loaded again.
		}
	}
	sameKind := content.Kind == r.row.Game.Kind
	r.row.Game = store.Game{ID: rand.Text(), Kind: content.Kind, Title: content.Name, Seed: seed, Source: content.ID}
	r.kind, r.game, r.unsaved.logged = kind, game, 0
	clear(r.drafts)
	return r.reseat(sameKind)
}

// follow starts a game after the room's last of the same kind, whose house rules it may keep.
func (r *Room) follow(rules engine.Rules, seed []byte, content store.Document) (*engine.Game, error) {
	if last, _ := r.game.(*engine.Game); last == nil || content.Kind == r.row.Game.Kind {
		return engine.Follow(last, rules, seed, content.Body, r.now)
	}
	var earlier *engine.Game
	if row, err := r.hub.Store.LastGame(r.id, content.Kind); err == nil {
		earlier, _, _ = r.hub.loadGame(row, r.now) // One that cannot be read must not stop the evening.
	}
	return engine.Return(earlier, rules, seed, content.Body, r.now)
}
