package store

// Win is what a game adds to the leaderboard of its kind.
type Win struct {
	Name    string
	Program bool
	Score   int
}

// Leader is a name on a leaderboard. A person and a program of one name are two.
type Leader struct {
	Name    string `json:"name"`
	Program bool   `json:"program,omitzero"`
	// Best is the highest score of its Wins.
	Best int `json:"best"`
	Wins int `json:"wins"`
}

// Leaders lists the first of a kind of game: by their best score, then by their wins, then by who won first.
func (s *Store) Leaders(kind string, most int) ([]Leader, error) {
	fields := func(l *Leader) []any { return []any{&l.Name, &l.Program, &l.Best, &l.Wins} }
	return list(s, fields, `
		SELECT name, program, max(score) AS best, count(*) AS won
		FROM wins w JOIN games g ON g.id = w.game_id WHERE kind = ?
		GROUP BY name, program ORDER BY best DESC, won DESC, min(w.rowid) LIMIT ?`, kind, most)
}
