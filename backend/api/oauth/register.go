package oauth

import (
	"crypto/rand"
	"encoding/json"
	"time"

	"parlor/backend/access"
	"parlor/backend/store"
)

const (
	unapprovedLife = 24 * time.Hour
	maxUnapproved  = 200
)

// Registration is the answer to a client that has registered itself.
type Registration struct {
	Claims
	ID       string `json:"client_id"`
	IssuedAt int64  `json:"client_id_issued_at"`
	Secret   string `json:"client_secret,omitzero"`
	// SecretExpiresAt is 0 for never.
	SecretExpiresAt *int     `json:"client_secret_expires_at,omitzero"`
	GrantTypes      []string `json:"grant_types"`
	ResponseTypes   []string `json:"response_types"`
	Scope           string   `json:"scope"`
}

// Register takes a client's metadata (RFC 7591) from an address. One that asks for no secret is given none.
func (s *Server) Register(metadata []byte, address string) (Registration, error) {
	made := Registration{
		ID: "app-" + rand.Text(), IssuedAt: s.Now().Unix(),
		GrantTypes: []string{byCode, byRefresh}, ResponseTypes: []string{"code"}, Scope: scope,
	}
	if err := json.Unmarshal(metadata, &made.Claims); err != nil {
		return Registration{}, refuse("invalid_client_metadata", "The metadata are malformed (%.200v).", err)
	}
	if refusal := made.check(); refusal != nil {
		return Registration{}, refusal
	}
	if err := s.strangers.Take("register "+address, s.Now()); err != nil {
		return Registration{}, err
	}
	row := store.Client{ID: made.ID, CreatedAt: s.Now().UnixMilli()}
	if made.Method == byBasic || made.Method == byPost {
		made.Secret, made.SecretExpiresAt = rand.Text(), new(0)
		row.Hash = access.Hash(made.Secret)
	}
	row.Metadata, _ = json.Marshal(made.Claims) // It was JSON a moment ago.
	return made, s.Store.AddClient(row, maxUnapproved)
}
