// Package redirect knows the addresses to which an approval may be delivered.
package redirect

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"parlor/backend/fault"
)

const (
	// MaxListed addresses belong to one client.
	MaxListed = 10
	maxLength = 2000
)

var (
	editors        = []string{"cursor", "vscode", "vscode-insiders"}
	reversedDomain = regexp.MustCompile(`^[a-z][a-z0-9-]*(\.[a-z0-9-]+)+$`)
	// loopback has the port apart, since an app takes whichever is free.
	loopback = regexp.MustCompile(`^(http://(?:localhost|127\.0\.0\.1|\[::1\]))(?::\d{1,5})?([/?].*)?$`)
	// plain leaves out what could hide where an address leads.
	plain = regexp.MustCompile(`^[!-\[\]-~]+$`)
)

// Check says what is wrong with the list of a client's addresses.
func Check(addresses []string) error {
	if len(addresses) > MaxListed {
		return fault.New(fault.Invalid, "There may be up to %d redirect addresses.", MaxListed)
	}
	for _, address := range addresses {
		if flaw := flawOf(address); flaw != "" {
			return fault.New(fault.Invalid, "The redirect address “%.100s” %s.", address, flaw)
		}
	}
	return nil
}

func flawOf(address string) string {
	to, err := url.Parse(address)
	switch {
	case err != nil || len(address) > maxLength || !plain.MatchString(address):
		return "is not an address"
	case strings.Contains(address, "#"):
		return "may not have a fragment"
	case strings.Contains(address, "*"):
		return "may not be a pattern"
	case to.User != nil:
		return "may not name a user"
	case to.Scheme == "https" && to.Hostname() != "", loopback.MatchString(address),
		slices.Contains(editors, to.Scheme), reversedDomain.MatchString(to.Scheme):
		return ""
	}
	return "must be https, http on this computer, or an app's own scheme such as com.example.app:/done"
}

// Listed reports whether an address is among a client's: character for character, but for a loopback one's port.
func Listed(addresses []string, asked string) bool {
	portless := func(address string) string { return loopback.ReplaceAllString(address, "$1$2") }
	return flawOf(asked) == "" &&
		slices.ContainsFunc(addresses, func(listed string) bool { return portless(listed) == portless(asked) })
}
