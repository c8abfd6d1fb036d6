package gather

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"parlor/backend/library/media"
)

var picture = func() []byte {
	var out bytes.Buffer
	_ = png.Encode(&out, image.NewGray(image.Rect(0, 0, 1, 1)))
	return out.Bytes()
}()

// site returns a mock's address, and a web on which it alone counts as public.
func site(t *testing.T, serve http.HandlerFunc) (string, *Web) {
	server := httptest.NewServer(serve)
	t.Cleanup(server.Close)
	return server.URL, NewWeb(func(to netip.AddrPort) bool { return to.String() == server.Listener.Addr().String() })
}

func link(url string) Want { return Want{Kind: media.AsPicture, URL: url} }

func gathered(ctx context.Context, g *Gatherer, wants ...Want) map[Want]Outcome {
	g.Find(wants)
	if done := g.Download(ctx); done != nil {
		<-done
	}
	return g.Find(wants)
}

// wantOutcome takes a part of the reason for failing, or "" for a file.
func wantOutcome(t *testing.T, got Outcome, want string) {
	t.Helper()
	if (want == "" && !bytes.Equal(got.File.Data, picture)) || !strings.Contains(fmt.Sprint(got.Err), want) {
		t.Errorf("got %v, want %q", got.Err, want)
	}
}

func TestALinkIsJudgedByWhatItHolds(t *testing.T) {
	url, web := site(t, func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/no-extension":
			w.Header().Set("Content-Type", "text/plain")
			_, _ = w.Write(picture)
		case "/moved":
			http.Redirect(w, r, "/no-extension", http.StatusFound)
		case "/circle":
			http.Redirect(w, r, "/circle", http.StatusFound)
		case "/disk":
			http.Redirect(w, r, "file:///etc/hostname", http.StatusFound)
		case "/page.png":
			_, _ = w.Write([]byte("<!DOCTYPE html><p>Sign in"))
		case "/script.png":
			_, _ = w.Write([]byte("#!/bin/sh"))
		case "/huge.png":
			w.Header().Set("Content-Length", fmt.Sprint(media.MaxPicture+1))
		case "/endless.png":
			for _, err := w.Write(picture); err == nil; {
				_, err = w.Write(make([]byte, 1<<20))
			}
		default:
			http.NotFound(w, r)
		}
	})
	for path, want := range map[string]string{
		"/no-extension": "", "/moved": "", "/circle": "more than 5 times", "/disk": "could not be reached",
		"/page.png": "a web page", "/script.png": "not a picture", "/huge.png": "larger than 10 MB",
		"/endless.png": "larger than 10 MB", "/gone.png": "answered 404",
	} {
		wantOutcome(t, gathered(t.Context(), New(web), link(url+path))[link(url+path)], want)
	}
}

func TestNoLinkReachesThisComputer(t *testing.T) {
	var reached atomic.Bool
	private, _ := site(t, func(http.ResponseWriter, *http.Request) { reached.Store(true) })
	byName := strings.Replace(private, "127.0.0.1", "localhost", 1)
	public, web := site(t, func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, r.URL.Query().Get("to"), http.StatusFound)
	})
	t.Setenv("HTTP_PROXY", private)
	for url, web := range map[string]*Web{
		private: Internet(), byName: Internet(), public + "?to=" + private: web, public + "?to=" + byName: web,
	} {
		wantOutcome(t, gathered(t.Context(), New(web), link(url))[link(url)], "this computer or its network")
	}
	if reached.Load() {
		t.Error("the private site was reached")
	}
}

func TestLinksAreDownloadedOnceAFewAtATimeAndUpToALimit(t *testing.T) {
	var requests, running, most atomic.Int64
	full := make(chan struct{})
	url, web := site(t, func(w http.ResponseWriter, _ *http.Request) {
		most.Store(max(most.Load(), running.Add(1)))
		if requests.Add(1) == downloadsAtOnce {
			close(full)
		}
		<-full
		running.Add(-1)
		_, _ = w.Write(picture)
	})
	var wants []Want
	for i := range MaxLinks + 1 {
		wants = append(wants, link(fmt.Sprint(url, "/", i)))
	}
	g := New(web)
	gathered(t.Context(), g, wants...)
	outcomes := gathered(t.Context(), g, wants...)
	wantOutcome(t, outcomes[wants[MaxLinks-1]], "")
	wantOutcome(t, outcomes[wants[MaxLinks]], "at most 40 links")
	if requests.Load() != MaxLinks || most.Load() > downloadsAtOnce || g.Progress() != (Progress{MaxLinks, MaxLinks}) {
		t.Errorf("%d requests, %d at once, progress %v", requests.Load(), most.Load(), g.Progress())
	}
}

func TestASiteThatNeverAnswersIsGivenUp(t *testing.T) {
	asked := make(chan struct{}, 2)
	url, web := site(t, func(_ http.ResponseWriter, r *http.Request) {
		asked <- struct{}{}
		<-r.Context().Done()
	})
	ctx, stop := context.WithCancel(t.Context())
	g := New(web)
	if err := g.Find([]Want{link(url)})[link(url)].Err; !errors.Is(err, ErrPending) {
		t.Fatal(err)
	}
	done := g.Download(ctx)
	<-asked
	stop()
	<-done
	wantOutcome(t, g.Find([]Want{link(url)})[link(url)], "was stopped")

	web.client.Timeout = time.Millisecond
	wantOutcome(t, gathered(t.Context(), New(web), link(url))[link(url)], "took too long")
}

func TestANameIsLookedForInItsFolderAndNeverOutside(t *testing.T) {
	top := t.TempDir()
	dir := filepath.Join(top, "night")
	for _, name := range []string{"secret.png", "night/Caf\u0065\u0301.PNG", "night/pictures/owl.png"} {
		path := filepath.Join(top, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, picture, 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	_ = os.Symlink(filepath.Join(top, "secret.png"), filepath.Join(dir, "link.png")) // Windows may refuse.
	const absent = "did not come with the board"
	for name, want := range map[string]string{
		"café.png": "", `C:\Users\Ada\café.png`: "", `pictures\owl.png`: "", "./pictures/OWL.png": "",
		"../secret.png": absent, filepath.Join(top, "secret.png"): absent, "%2e%2e/secret.png": absent,
		"link.png": absent, "pictures": absent,
	} {
		named := Want{Kind: media.AsPicture, Name: name}
		wantOutcome(t, New(nil, Dir(dir)).Find([]Want{named})[named], want)
	}
}
