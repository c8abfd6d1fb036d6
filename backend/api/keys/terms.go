package keys

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"parlor/backend/api/redirect"
	"parlor/backend/engine"
	"parlor/backend/fault"
)

const maxName, maxRanges = 60, 200

// Scope is what a key is for.
type Scope string

// The scopes.
const (
	API Scope = "api" // the games API, for scripts
	AI  Scope = "ai"  // MCP, for assistants
)

var scopeNames = map[Scope]string{API: "Games API", AI: "AI access"}

// Terms say what a key allows. They are stored as JSON, so a field never changes its name or meaning.
type Terms struct {
	Name   string  `json:"name"`
	Scopes []Scope `json:"scopes"`
	Off    bool    `json:"off,omitzero"`
	// From and Until bound its validity, in Unix milliseconds.
	From  int64 `json:"from,omitzero"`
	Until int64 `json:"until,omitzero"`
	// Allow and Deny hold IP addresses and CIDR ranges. An empty Allow allows all, and Deny wins.
	Allow []string `json:"allow,omitzero"`
	Deny  []string `json:"deny,omitzero"`
	// Redirects are those of the app that signs in with the key as its client secret.
	Redirects []string `json:"redirects,omitzero"`
}

// Standing is whether a key works now.
type Standing string

// The standings.
const (
	Valid   Standing = "valid"
	Off     Standing = "off"
	Early   Standing = "early"
	Expired Standing = "expired"
)

var refusals = map[Standing]string{
	Off: "This key is switched off.", Early: "This key is not valid yet.", Expired: "This key has expired.",
}

func (t Terms) standing(now time.Time) Standing {
	switch at := now.UnixMilli(); {
	case t.Off:
		return Off
	case at < t.From:
		return Early
	case t.Until != 0 && at >= t.Until:
		return Expired
	}
	return Valid
}

// Admit says why a key is not good for a scope from an address, if it is not.
func (k Key) Admit(scope Scope, from netip.Addr) error {
	switch {
	case k.Standing != Valid:
		return fault.New(fault.Unknown, "%s", refusals[k.Standing])
	case !slices.Contains(k.Scopes, scope):
		return fault.New(fault.Forbidden, "This key does not have “%s” switched on.", scopeNames[scope])
	case covers(k.Deny, from) || (len(k.Allow) > 0 && !covers(k.Allow, from)):
		return fault.New(fault.Forbidden, "This key may not be used from %s.", from)
	}
	return nil
}

func covers(ranges []string, address netip.Addr) bool {
	return slices.ContainsFunc(ranges, func(text string) bool {
		block, err := parseRange(text)
		return err == nil && block.Contains(address)
	})
}

func parseRange(text string) (netip.Prefix, error) {
	if address, err := netip.ParseAddr(text); err == nil {
		return netip.PrefixFrom(address.Unmap(), address.Unmap().BitLen()), nil
	}
	return netip.ParsePrefix(text)
}

func (t Terms) checked() (Terms, error) {
	t.Name = cmp.Or(engine.CleanText(t.Name), "Key")
	t.Scopes = append([]Scope{}, slices.Compact(slices.Sorted(slices.Values(t.Scopes)))...)
	t.Allow, t.Deny, t.Redirects = trimmed(t.Allow), trimmed(t.Deny), trimmed(t.Redirects)
	for _, scope := range t.Scopes {
		if scopeNames[scope] == "" {
			return t, fault.New(fault.Invalid, "There is no scope called “%.40s”: there are api and ai.", scope)
		}
	}
	for _, text := range slices.Concat(t.Allow, t.Deny) {
		if _, err := parseRange(text); err != nil {
			return t, fault.New(fault.Invalid, "“%.60s” is not an IP address, or a range such as 192.168.1.0/24.", text)
		}
	}
	switch {
	case utf8.RuneCountInString(t.Name) > maxName:
		return t, fault.New(fault.Invalid, "A key's name has up to %d characters.", maxName)
	case max(len(t.Allow), len(t.Deny)) > maxRanges:
		return t, fault.New(fault.Invalid, "An IP list has up to %d entries.", maxRanges)
	case t.Until != 0 && t.Until <= t.From:
		return t, fault.New(fault.Invalid, "A key's last day cannot be before its first.")
	}
	return t, redirect.Check(t.Redirects)
}

func trimmed(lines []string) (kept []string) {
	for _, line := range lines {
		if line = strings.TrimSpace(line); line != "" {
			kept = append(kept, line)
		}
	}
	return kept
}
