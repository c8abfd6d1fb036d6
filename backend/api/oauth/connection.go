package oauth

import (
	"errors"

	"parlor/backend/access"
	"parlor/backend/fault"
	"parlor/backend/store"
)

var errNoToken = fault.New(fault.Unknown, "This token is unknown, has expired, or has been disconnected.")

// Connected is an app that the owner has allowed. Times are in Unix milliseconds.
type Connected struct {
	Asking
	// Key is the id of the one that it was set up with, if any.
	Key         string `json:"key,omitzero"`
	ConnectedAt int64  `json:"connectedAt"`
	UsedAt      int64  `json:"usedAt,omitzero"`
}

// Verify returns the connection of an access token. If that has a Key, the key must allow the call too.
func (s *Server) Verify(secret string) (store.Connection, error) {
	token, connection, err := s.Store.Token(access.Hash(secret), accessToken)
	if errors.Is(err, store.ErrNotFound) || (err == nil && token.ExpiresAt <= s.Now().UnixMilli()) {
		return store.Connection{}, errNoToken
	}
	return connection, err
}

// Connections lists them, newest first.
func (s *Server) Connections() ([]Connected, error) {
	rows, err := s.Store.Connections(s.Now().UnixMilli())
	all := make([]Connected, len(rows))
	for i, row := range rows {
		all[i] = Connected{Asking{row.ID, row.Name, row.Redirect}, row.Key, row.CreatedAt, row.UsedAt}
	}
	return all, err
}

// Tidy deletes what has run out, which is refused whether or not it is still there.
func (s *Server) Tidy() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.Store.ExpireConnections(s.Now().UnixMilli(), s.Now().Add(-unapprovedLife).UnixMilli())
}
