//go:build desktop

package desktop

import (
	"context"
	_ "embed"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/wailsapp/wails/v2"
	"github.com/wailsapp/wails/v2/pkg/options"
	"github.com/wailsapp/wails/v2/pkg/options/assetserver"
	"github.com/wailsapp/wails/v2/pkg/options/linux"
	"github.com/wailsapp/wails/v2/pkg/options/mac"
	"github.com/wailsapp/wails/v2/pkg/options/windows"
	"github.com/wailsapp/wails/v2/pkg/runtime"
)

//go:embed icon.png
var icon []byte

const (
	// unbounded is given as the maximum size. Without one, Wails on Linux holds a window to the size of the monitor
	// that it opened on, and it could not fill a larger one.
	unbounded = 16384

	// quitPatience is how long a window has to close after a signal. An open dialog would keep it for ever.
	quitPatience = 5 * time.Second
)

// window is what the host's window and the TV window have in common: a native window that shows one of the server's
// pages. Wails allows one to a process. Its methods may be called from any goroutine, and at any time: they wait for
// the window to open, and do nothing once it has closed.
type window struct {
	ctx         context.Context // Wails' handle on the window; set before opened is closed
	opened      chan struct{}
	closed      chan struct{}
	interrupted atomic.Bool // a signal has asked the process to end

	// fileOpened is optional. macOS starts no second process for a file, but sends it to the app as an event.
	fileOpened func(path string)
}

// page says what a window shows.
type page struct {
	ready   func()        // optional; called once, when the window has settled and before the page loads
	link    func() string // called once, when the window is ready to load it
	loaded  func()        // optional; called each time the page has loaded
	storage string        // the folder of the web view's own files on Windows, which two processes cannot share
}

func newWindow() *window {
	return &window{opened: make(chan struct{}), closed: make(chan struct{})}
}

// run opens the window that app describes, and returns when it has closed. It must be called by the main goroutine.
func (w *window) run(app *options.App, p page) error {
	defer close(w.closed)

	app.MaxWidth, app.MaxHeight = unbounded, unbounded
	app.BackgroundColour = options.NewRGB(0x08, 0x28, 0x23)
	app.AssetServer = &assetserver.Options{Handler: http.HandlerFunc(serveBlankPage)}
	app.Linux = &linux.Options{Icon: icon, WebviewGpuPolicy: linux.WebviewGpuPolicyNever}
	app.Windows = &windows.Options{WebviewUserDataPath: p.storage}
	app.Mac = &mac.Options{OnFileOpen: w.fileOpened, Preferences: &mac.Preferences{
		TabFocusesLinks:                 mac.Enabled,
		FullscreenEnabled:               mac.Enabled,
		EnableAutoplayWithoutUserAction: mac.Enabled,
	}}

	startup := app.OnStartup
	app.OnStartup = func(ctx context.Context) {
		w.ctx = ctx
		close(w.opened)
		go w.quitOnSignal()
		startup(ctx)
	}

	var leftBlankPage atomic.Bool
	app.OnDomReady = func(context.Context) {
		switch {
		case !leftBlankPage.Swap(true):
			w.prepareWebView()
			if p.ready != nil {
				p.ready()
			}
			w.execJS("location.replace(" + jsString(p.link()) + ")")
		case p.loaded != nil:
			p.loaded()
		}
	}
	return wails.Run(app)
}

// serveBlankPage answers for the address that Wails insists on starting at.
func serveBlankPage(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = io.WriteString(w, "<!doctype html><html><head></head><body></body></html>")
}

// quitOnSignal takes SIGINT and SIGTERM over from Wails, which treats them as a click on the close button, and so
// would put a question to a user who may be logging out.
func (w *window) quitOnSignal() {
	signal.Reset(os.Interrupt, syscall.SIGTERM)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	<-signals

	w.interrupted.Store(true)
	time.AfterFunc(quitPatience, func() { os.Exit(1) }) // safe: whatever was acknowledged is on disk
	w.do(runtime.Quit)
}

// do calls f with Wails' handle on the window, unless the window has closed.
func (w *window) do(f func(context.Context)) {
	select {
	case <-w.opened:
	case <-w.closed:
	}
	select {
	case <-w.closed:
	default:
		f(w.ctx)
	}
}

func (w *window) execJS(script string) {
	w.do(func(ctx context.Context) { runtime.WindowExecJS(ctx, script) })
}

func (w *window) setFullscreen(on bool) {
	if on {
		w.do(runtime.WindowFullscreen)
	} else {
		w.do(runtime.WindowUnfullscreen)
	}
}

// jsString writes s as a JavaScript literal.
func jsString(s string) string {
	literal, _ := json.Marshal(s) // a string always has a JSON form
	return string(literal)
}
