//go:build desktop

package desktop

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	goruntime "runtime"
	"time"

	"github.com/adrg/xdg"
	"github.com/wailsapp/wails/v2/pkg/runtime"

	"parlor/backend/fault"
)

// SaveFile asks where to keep a file with the system's dialog, and writes it there. The path is empty if the host
// cancelled.
func (h *host) SaveFile(name string, data []byte) (path string, err error) {
	path, err = h.ChooseFile("Export", name)
	if err != nil || path == "" {
		return "", err
	}
	if err := os.WriteFile(path, data, 0o644); err != nil {
		return "", fault.New(fault.Unavailable, "The file could not be saved (%v).", err)
	}
	return path, nil
}

// ChooseFile asks where to save a file.
func (h *host) ChooseFile(title, name string) (string, error) {
	return h.choose(func(ctx context.Context, start string) (string, error) {
		return runtime.SaveFileDialog(ctx, runtime.SaveDialogOptions{
			Title: title, DefaultDirectory: start, DefaultFilename: name, CanCreateDirectories: true,
		})
	})
}

// ChooseFolder asks for a folder.
func (h *host) ChooseFolder(title string) (string, error) {
	return h.choose(func(ctx context.Context, start string) (string, error) {
		return runtime.OpenDirectoryDialog(ctx, runtime.OpenDialogOptions{
			Title: title, DefaultDirectory: start, CanCreateDirectories: true,
		})
	})
}

// choose shows a dialog that starts among the host's documents.
func (h *host) choose(dialog func(ctx context.Context, start string) (string, error)) (path string, err error) {
	if !h.picking.TryLock() {
		return "", fault.New(fault.Unavailable, "Close the other file dialog first.")
	}
	defer h.picking.Unlock()
	start := xdg.UserDirs.Documents
	if info, err := os.Stat(start); err != nil || !info.IsDir() {
		start = ""
	}
	h.do(func(ctx context.Context) { path, err = dialog(ctx, start) })
	return path, err
}

// Reveal shows a folder in the system's file manager. Wails opens only web addresses.
func (h *host) Reveal(folder string) error {
	opener := cmp.Or(map[string]string{"windows": "explorer", "darwin": "open"}[goruntime.GOOS], "xdg-open")
	manager := exec.Command(opener, folder)
	ended := make(chan error, 1)
	go func() { ended <- manager.Run() }()
	select {
	case err := <-ended:
		if err != nil && opener != "explorer" { // Explorer's status says nothing.
			return fault.New(fault.Unavailable, "No file manager could be started. The folder is %s.", folder)
		}
	case <-time.After(2 * time.Second): // Some stay for as long as their window does.
	}
	return nil
}

// Browse opens a page in the system's browser.
func (h *host) Browse(url string) {
	h.do(func(ctx context.Context) { runtime.BrowserOpenURL(ctx, url) })
}
