package web

import (
	"time"

	"parlor/backend/library"
	"parlor/backend/library/sheet"
)

func (s *Site) listGames(*call) (any, error) { return s.Hub.History() }

// recap gives a co-host only the games of their own room.
func (s *Site) recap(c *call) (any, error) {
	past, game, err := s.Hub.Recall(c.PathValue("id"), c.grant.Room)
	if err != nil {
		return nil, err
	}
	past.Recap = game.Recap()
	return past, nil
}

func (s *Site) results(c *call) (any, error) {
	return c.attach(s.resultsFile(c.PathValue("id"), c.grant.Room))
}

func (s *Site) resultsFile(id, room string) (library.File, error) {
	past, game, err := s.Hub.Recall(id, room)
	if err != nil {
		return library.File{}, err
	}
	data, err := sheet.WriteReport(game.Results())
	day := time.UnixMilli(past.PlayedAt).Format(time.DateOnly)
	return library.File{Name: sheet.FileName(past.Title, "Game") + " results " + day + ".csv", Data: data}, err
}

// replay answers with the room that shows the game.
func (s *Site) replay(c *call) (any, error) {
	id, err := s.Hub.Replay(c.PathValue("id"), c.grant.Room)
	return Ref{id}, err
}

func (s *Site) endReplay(c *call) (any, error) { return done{}, s.Hub.EndReplay(c.grant.Room) }

func (s *Site) eraseGame(c *call) (any, error) { return done{}, s.Hub.Erase(c.PathValue("id")) }
