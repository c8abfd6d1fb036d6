package room

import (
	"errors"
	"maps"
	"slices"
	"unicode/utf8"

	"parlor/backend/engine"
	"parlor/backend/fault"
	"parlor/backend/store"
)

// MaxNotice is the most characters in a message to the players.
const MaxNotice = 500

const noticeLife engine.Millis = 10_000

var (
	errNobodyPlays = fault.New(fault.Stale, "No player is there to get a message.")
	// ErrNoSide is returned for a team or a player that is not in the game.
	ErrNoSide = fault.New(fault.NotFound, "There is no such team in this game.")
)

// Notice is a message that phones show for a moment. It is no part of the game, and is not saved.
type Notice struct {
	// Number differs from one notice to the next.
	Number int    `json:"number"`
	Text   string `json:"text"`

	until engine.Millis
}

type notices struct {
	shown map[engine.Seat]*Notice
	count int
}

// Tell sends a message to those who are playing a document, or only to one side of them, and counts them. A game that
// has a chat keeps it there. In any other it reaches the phones that are connected.
func (h *Hub) Tell(document string, side engine.Seat, typed string) (told int, err error) {
	text := engine.CleanText(typed)
	if text == "" || utf8.RuneCountInString(text) > MaxNotice {
		return 0, engine.Refuse("A message has 1 to %d characters.", MaxNotice)
	}
	row, err := h.Store.RoomPlaying(document)
	if errors.Is(err, store.ErrNotFound) {
		return 0, errNobodyPlays
	} else if err != nil {
		return 0, err
	}
	err = h.with(row.ID, paced, func(r *Room) error {
		isSide := func(s engine.Side) bool { return s.ID == side }
		if side != "" && !slices.ContainsFunc(r.game.Scoreboard(r.now), isSide) {
			return ErrNoSide
		}
		audience := slices.DeleteFunc(r.seats.present(), func(s *seat) bool {
			own, _ := r.game.Side(s.Seat)
			return (side != "" && own != side) || (r.kind.Write == nil && !r.online(s))
		})
		if told = len(audience); told == 0 || r.row.Game.Source != document {
			return errNobodyPlays
		}
		if r.kind.Write == nil {
			r.showNotice(audience, text)
			return nil
		}
		in := engine.Input{From: engine.Viewer{Role: engine.Host}, Command: r.kind.Write(side, text)}
		return r.game.Do(r.now, in, r.live())
	})
	return told, err
}

func (r *Room) showNotice(audience []*seat, text string) {
	if r.notices.count++; r.notices.shown == nil {
		r.notices.shown = map[engine.Seat]*Notice{}
	}
	notice := &Notice{Number: r.notices.count, Text: text, until: r.now + noticeLife}
	for _, s := range audience {
		r.notices.shown[s.Seat] = notice
	}
}

func (r *Room) dropOldNotices() {
	before := len(r.notices.shown)
	maps.DeleteFunc(r.notices.shown, func(_ engine.Seat, n *Notice) bool { return n.until <= r.now })
	if len(r.notices.shown) < before {
		r.stale.touch(paced)
	}
}
