package outdoors

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"
)

// resolveToLoopback returns the address of a name server for which every name is this computer.
func resolveToLoopback(t *testing.T) string {
	listener, err := net.Listen("tcp", loopback+":0")
	must(t, err)
	server := &dns.Server{Listener: listener, Handler: dns.HandlerFunc(func(w dns.ResponseWriter, asked *dns.Msg) {
		answer := new(dns.Msg).SetReply(asked)
		if question := asked.Question[0]; question.Qtype == dns.TypeA {
			record, _ := dns.NewRR(question.Name + " A " + loopback)
			answer.Answer = []dns.RR{record}
		}
		_ = w.WriteMsg(answer)
	})}
	go func() { _ = server.ActivateAndServe() }()
	t.Cleanup(func() { _ = server.Shutdown() })
	return listener.Addr().String()
}

// startPebble returns an authority that sends its challenges to a port, and the roots of what it issues.
func startPebble(t *testing.T, port int) (*httptest.Server, *x509.CertPool) {
	t.Setenv("PEBBLE_VA_NOSLEEP", "1")
	t.Setenv("PEBBLE_WFE_NONCEREJECT", "0")
	quiet, records := log.New(io.Discard, "", 0), db.NewMemoryStore()
	issuer := ca.New(quiet, records, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {}})
	validator := va.New(quiet, 0, port, false, resolveToLoopback(t), records)
	front := wfe.New(quiet, records, validator, issuer, []string{"pebble.test"}, false, false, 0, 0)
	authority := httptest.NewTLSServer(front.Handler())
	t.Cleanup(authority.Close)
	roots := x509.NewCertPool()
	roots.AddCert(issuer.GetRootCert(0).Cert)
	return authority, roots
}

func TestADomainGetsItsCertificateAndKeepsIt(t *testing.T) {
	free, err := net.Listen("tcp", loopback+":0")
	must(t, err)
	authority, roots := startPebble(t, free.Addr().(*net.TCPAddr).Port)
	domain := Domain{
		Name: "Hunt.example.org", Addr: free.Addr().String(), Folder: t.TempDir(),
		Authority: authority.URL + wfe.DirectoryPath, Roots: x509.NewCertPool(),
	}
	domain.Roots.AddCert(authority.Certificate())
	g := newGateway(t, &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: roots}, DisableKeepAlives: true,
		DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, network, domain.Addr)
		},
	})
	reached := func(s State) bool { return s.Stage == Reached && s.Public == "https://hunt.example.org" }
	must(t, free.Close())
	must(t, g.OpenDomain(domain))
	await(t, g, "a check over HTTPS", reached)

	g.Close()
	authority.Close()
	must(t, g.OpenDomain(domain))
	await(t, g, "the same without the authority", reached)

	g.Close()
	domain.Folder = t.TempDir()
	must(t, g.OpenDomain(domain))
	await(t, g, "the reason", func(s State) bool { return strings.Contains(s.Trouble, "no certificate") })
}
