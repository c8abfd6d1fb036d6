package outdoors

import (
	"net/http"
	"net/netip"
	"strings"
)

// forwarded gives a request that the proxy has passed on the address of its sender. Only the last entry counts, which
// the proxy added: the sender may have written those before it.
func forwarded(proxy netip.Addr, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		peer, _ := netip.ParseAddrPort(r.RemoteAddr)
		chain := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
		sender, err := netip.ParseAddr(strings.TrimSpace(chain[strings.LastIndex(chain, ",")+1:]))
		if err == nil && proxy.IsValid() && peer.Addr().Unmap() == proxy.Unmap() {
			r = r.WithContext(r.Context())
			r.RemoteAddr = netip.AddrPortFrom(sender, 0).String()
		}
		next.ServeHTTP(w, r)
	})
}
