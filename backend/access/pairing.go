package access

import (
	"cmp"
	"log/slog"
	"strings"

	"parlor/backend/store"
)

// Pairing is a browser that has been let in as an owner, a co-host or a TV, or an invitation.
type Pairing struct {
	// ID tells nothing of its token.
	ID   string `json:"id"`
	Rank Rank   `json:"rank"`
	// Label ("Safari on an iPhone") and Address are as of its last sign-in, and empty if that is not known.
	Label   string `json:"label"`
	Address string `json:"address"`
	// Game is what a co-host's room is playing, or played last.
	Game string `json:"game,omitzero"`
	// PairedAt is in Unix milliseconds.
	PairedAt int64 `json:"pairedAt"`
	// Name is whom an invitation is for.
	Name string `json:"name,omitzero"`

	room string
}

// PairingID is the ID that a token has, if it is a [Pairing].
func PairingID(token string) string { return pairingID(Hash(token)) }

func pairingID(hash string) string { return Hash("pairing " + hash)[:16] }

// Pairings lists them, newest first.
func (k *Keeper) Pairings() ([]Pairing, error) {
	rows, err := k.store.Pairings()
	pairings := make([]Pairing, len(rows))
	for i, row := range rows {
		pairings[i] = Pairing{
			pairingID(row.Hash), Rank(row.Role), row.Label, row.Address, row.Game, row.CreatedAt, row.Name, row.Room,
		}
	}
	return pairings, err
}

// Unpair ends one's token.
func (k *Keeper) Unpair(id string) error {
	rows, err := k.store.Pairings()
	for _, row := range rows {
		if pairingID(row.Hash) == id {
			return k.store.RevokePairing(row.Hash)
		}
	}
	return cmp.Or(err, store.ErrNotFound)
}

// Describe notes what holds a token. A failure to do so is no reason to keep anyone out.
func (k *Keeper) Describe(token, userAgent, address string) {
	if err := k.store.DescribePairing(Hash(token), labelOf(userAgent), address); err != nil {
		slog.Warn("could not describe a device", "error", err)
	}
}

// signs pair a word of a User-Agent with what it means. Each browser also names those that it descends from, so the
// first match counts.
type signs [][2]string

var (
	browsers = signs{
		{"Edg", "Edge"},
		{"SamsungBrowser", "Samsung Internet"},
		{"Firefox", "Firefox"},
		{"FxiOS", "Firefox"},
		{"Chrome", "Chrome"},
		{"CriOS", "Chrome"},
		{"Safari", "Safari"},
	}
	machines = signs{
		{"Tizen", "a Samsung TV"},
		{"Web0S", "an LG TV"},
		{"; AFT", "a Fire TV"},
		{"CrKey", "a Chromecast"},
		{"TV", "a smart TV"},
		{"iPhone", "an iPhone"},
		{"iPad", "an iPad"},
		{"Android", "Android"},
		{"Windows", "Windows"},
		{"Macintosh", "a Mac"},
		{"CrOS", "a Chromebook"},
		{"Linux", "Linux"},
	}
)

func (s signs) read(userAgent string) string {
	for _, sign := range s {
		if strings.Contains(userAgent, sign[0]) {
			return sign[1]
		}
	}
	return ""
}

// labelOf is made of Parlor's own words, so that a device cannot choose what the host reads about it.
func labelOf(userAgent string) string {
	browser, machine := browsers.read(userAgent), machines.read(userAgent)
	if machine == "" {
		return browser
	}
	return cmp.Or(browser, "A browser") + " on " + machine
}
