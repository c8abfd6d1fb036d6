package store

// TrimGrants deletes all but the newest grants of a seat.
func (s *Store) TrimGrants(room, seat string, keep int) error {
	return s.exec(`DELETE FROM grants WHERE rowid IN (
		SELECT rowid FROM grants WHERE room_id = ? AND seat_id = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)`,
		room, seat, keep)
}
