//go:build desktop

package desktop

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"sync"

	"github.com/wailsapp/wails/v2/pkg/options"
	"github.com/wailsapp/wails/v2/pkg/runtime"
)

//go:embed tvkeys.js
var tvKeys string

// RunTV is the whole life of the TV window's process. It reads what to show from the Parlor that started it, and ends
// the process when that one is gone. The caller must be the main goroutine.
func RunTV(fromHost io.Reader, toHost io.Writer) error {
	order, origin, err := readTVOrder(fromHost)
	if err != nil {
		return err
	}
	go func() {
		_, _ = io.Copy(io.Discard, fromHost)
		os.Exit(0)
	}()
	if err := connectDisplay("parlor-tv"); err != nil {
		return err
	}

	w := newWindow()
	place := sync.OnceValue(func() bool { return order.Fullscreen && w.fillOtherMonitor(order.HostMonitor) })
	report := sync.OnceFunc(func() {
		if place() {
			fmt.Fprintln(toHost, tvPlaced)
		}
	})
	return w.run(&options.App{
		Title:                  "Parlor TV",
		Width:                  960,
		Height:                 540,
		MinWidth:               480,
		MinHeight:              270,
		BindingsAllowedOrigins: origin, // lets tvkeys.js be heard
		OnStartup: func(ctx context.Context) {
			obeyTVKeys(ctx, w)
			place()
		},
	}, page{
		link:    func() string { return order.URL },
		storage: order.Storage,
		loaded: func() {
			w.execJS(tvKeys)
			report()
		},
	})
}

// readTVOrder returns the order, and the origin of its page. Its errors quote nothing, since the order holds a secret.
func readTVOrder(fromHost io.Reader) (order tvOrder, origin string, err error) {
	if json.NewDecoder(fromHost).Decode(&order) == nil {
		if link, err := url.Parse(order.URL); err == nil && link.Host != "" {
			return order, link.Scheme + "://" + link.Host, nil
		}
	}
	return tvOrder{}, "", errors.New("the TV window is opened from Parlor's Game menu")
}

// obeyTVKeys acts on the events that tvkeys.js sends.
func obeyTVKeys(ctx context.Context, w *window) {
	runtime.EventsOn(ctx, "toggleFullscreen", func(...any) { w.setFullscreen(!runtime.WindowIsFullscreen(ctx)) })
	runtime.EventsOn(ctx, "leaveFullscreen", func(...any) { w.setFullscreen(false) })
	runtime.EventsOn(ctx, "close", func(...any) { runtime.Quit(ctx) })
}
