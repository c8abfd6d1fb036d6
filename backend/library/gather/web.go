package gather

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"syscall"
	"time"

	"parlor/backend/fault"
)

const (
	linkTimeLimit    = 30 * time.Second
	connectTimeLimit = 10 * time.Second
	maxRedirects     = 5
	maxDocument      = 64 << 10
	// Some sites, Wikimedia's among them, turn away a program that does not name itself.
	userAgent = "Parlor/1 (a quiz app, importing a board for its user)"
)

var errPrivate = fault.New(fault.Forbidden,
	"The link leads to this computer or its network, from which Parlor does not download.")

// Web downloads from the addresses that it may reach, and from no other.
type Web struct{ client http.Client }

// Internet reaches only public addresses, so that a board cannot make Parlor call on the host's router.
func Internet() *Web {
	return NewWeb(func(to netip.AddrPort) bool { return IsPublic(to.Addr(), ownNetworks()) })
}

// NewWeb asks about each address at the moment of connecting to it, so that neither a redirect nor a name that
// resolves differently the second time gets round the answer. It uses no proxy, which would.
func NewWeb(mayReach func(netip.AddrPort) bool) *Web {
	dialer := net.Dialer{Timeout: connectTimeLimit, Control: func(_, address string, _ syscall.RawConn) error {
		if to, err := netip.ParseAddrPort(address); err != nil || !mayReach(to) {
			return errPrivate
		}
		return nil
	}}
	return &Web{http.Client{
		Transport: &http.Transport{DialContext: dialer.DialContext, DisableKeepAlives: true, ForceAttemptHTTP2: true},
		Timeout:   linkTimeLimit,
		CheckRedirect: func(_ *http.Request, earlier []*http.Request) error {
			if len(earlier) > maxRedirects {
				return fault.New(fault.Invalid, "The link is redirected more than %d times.", maxRedirects)
			}
			return nil
		},
	}}
}

// Get downloads a URL. It reads no more than one byte past the limit of the file's kind.
func (w *Web) Get(ctx context.Context, want Want) ([]byte, error) {
	data, err := download(ctx, w.client, want.URL, want.Kind.Limit(), want.Kind.TooLarge())
	if err == nil && strings.HasPrefix(http.DetectContentType(data), "text/html") {
		return nil, fault.New(fault.Invalid, "The link leads to a web page. Use the address of the %s itself.", want.Kind)
	}
	return data, err
}

// GetExactly downloads a small document that vouches for its own address, and so follows no redirect.
func (w *Web) GetExactly(ctx context.Context, url string) ([]byte, error) {
	client := w.client
	client.Timeout = connectTimeLimit
	client.CheckRedirect = func(*http.Request, []*http.Request) error {
		return fault.New(fault.Invalid, "The address is redirected.")
	}
	tooLarge := fault.New(fault.TooLarge, "The document is larger than %d kB.", maxDocument>>10)
	data, err := download(ctx, client, url, maxDocument, tooLarge)
	if len(data) > maxDocument {
		return nil, tooLarge
	}
	return data, err
}

func download(ctx context.Context, client http.Client, url string, limit int, tooLarge error) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, fault.New(fault.Invalid, "The link is not a valid address.")
	}
	request.Header.Set("User-Agent", userAgent)
	response, err := client.Do(request)
	if err != nil {
		return nil, explain(err)
	}
	defer response.Body.Close()
	switch status := response.StatusCode; {
	case status != http.StatusOK:
		return nil, fault.New(fault.Unavailable, "The site answered %d (%s).", status, http.StatusText(status))
	case response.ContentLength > int64(limit):
		return nil, tooLarge
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, int64(limit)+1))
	if err != nil {
		return nil, explain(err)
	}
	return data, nil
}

func explain(err error) error {
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return refusal
	}
	reason := "The site could not be reached, or broke off."
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		reason = "The site was not found. Check the link, and that this computer is online."
	} else if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		reason = "The site's certificate is not valid."
	} else if failure, ok := errors.AsType[net.Error](err); ok && failure.Timeout() {
		reason = "The download took too long."
	}
	if errors.Is(err, context.Canceled) {
		reason = "The download was stopped."
	}
	return fault.New(fault.Unavailable, "%s", reason)
}
