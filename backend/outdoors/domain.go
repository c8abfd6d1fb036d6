package outdoors

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"strconv"
	"strings"

	"github.com/caddyserver/certmagic"
	"go.uber.org/zap"

	"parlor/backend/fault"
)

// Domain is a name that leads straight to this computer.
type Domain struct {
	Name string
	// Addr is the HOST:PORT that the name's port 443 leads to. It is that port itself unless it is given.
	Addr string
	// Authority is the ACME directory, which is Let's Encrypt's unless it is given. Roots replace the system's for it.
	Authority string
	Roots     *x509.CertPool
	// Folder keeps the certificate and the account.
	Folder string
}

// OpenDomain serves HTTPS, with a certificate that it gets and renews by itself. The authority's challenge comes to the
// same port, so that no other has to be open.
func (g *Gateway) OpenDomain(domain Domain) error {
	name := strings.ToLower(domain.Name)
	if !certmagic.SubjectQualifiesForCert(name) || strings.ContainsAny(name, "*:/") {
		return fault.New(fault.Invalid, "A domain is a name alone, such as hunt.example.org.")
	}
	listener, err := listen(cmp.Or(domain.Addr, ":443"))
	if err != nil {
		return err
	}
	obtained := make(chan struct{}, 1)
	magic, cache := domain.manager(listener.Addr(), func(_ context.Context, event string, data map[string]any) error {
		if event == "cert_failed" {
			g.note(func(s *State) { s.Trouble = fmt.Sprintf("There is no certificate for %s: %v", name, data["error"]) })
		} else if event == "cached_managed_cert" && len(obtained) == 0 {
			obtained <- struct{}{}
		}
		return nil
	})
	config := magic.TLSConfig()
	config.NextProtos = append([]string{"http/1.1"}, config.NextProtos...)
	secure := func() (net.Listener, error) { return tls.NewListener(listener, config), nil }

	choice := Choice{Way: ByDomain, Address: "https://" + name}
	return g.open(choice, secure, "", func(ctx context.Context, _ net.Addr, echo string) {
		defer cache.Stop()
		if err := magic.ManageAsync(ctx, []string{name}); err != nil {
			g.note(func(s *State) { s.Trouble = err.Error() })
		}
		select {
		case <-obtained:
			g.keepChecking(ctx, choice.Address, echo)
		case <-ctx.Done():
		}
	})
}

type hearing = func(ctx context.Context, event string, data map[string]any) error

func (d Domain) manager(at net.Addr, hear hearing) (magic *certmagic.Config, cache *certmagic.Cache) {
	quiet := zap.NewNop()
	cache = certmagic.NewCache(certmagic.CacheOptions{
		GetConfigForCert: func(certmagic.Certificate) (*certmagic.Config, error) { return magic, nil }, Logger: quiet,
	})
	storage := &certmagic.FileStorage{Path: d.Folder}
	magic = certmagic.New(cache, certmagic.Config{Storage: storage, OnEvent: hear, Logger: quiet})
	host, digits, _ := net.SplitHostPort(at.String()) // A listener's address has both.
	port, _ := strconv.Atoi(digits)
	magic.Issuers = []certmagic.Issuer{certmagic.NewACMEIssuer(magic, certmagic.ACMEIssuer{
		CA: d.Authority, TrustedRoots: d.Roots, Agreed: true, Logger: quiet,
		DisableHTTPChallenge: true, ListenHost: host, AltTLSALPNPort: port,
	})}
	return magic, cache
}
