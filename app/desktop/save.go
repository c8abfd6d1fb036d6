//go:build desktop

package desktop

import (
	"context"
	"os"

	"github.com/adrg/xdg"
	"github.com/wailsapp/wails/v2/pkg/runtime"

	"parlor/backend/fault"
)

// SaveFile asks where to keep a file with the system's dialog, and writes it there. The path is empty if the host
// cancelled.
func (h *host) SaveFile(name string, data []byte) (path string, err error) {
	if !h.picking.TryLock() {
		return "", fault.New(fault.Unavailable, "Close the other file dialog first.")
	}
	defer h.picking.Unlock()
	options := runtime.SaveDialogOptions{Title: "Export", DefaultFilename: name, CanCreateDirectories: true}
	if info, err := os.Stat(xdg.UserDirs.Documents); err == nil && info.IsDir() {
		options.DefaultDirectory = xdg.UserDirs.Documents
	}
	h.do(func(ctx context.Context) { path, err = runtime.SaveFileDialog(ctx, options) })
	if err != nil || path == "" {
		return "", err
	}
	if err := os.WriteFile(path, data, 0o644); err != nil {
		return "", fault.New(fault.Unavailable, "The file could not be saved (%v).", err)
	}
	return path, nil
}

// Browse opens a page in the system's browser.
func (h *host) Browse(url string) {
	h.do(func(ctx context.Context) { runtime.BrowserOpenURL(ctx, url) })
}
