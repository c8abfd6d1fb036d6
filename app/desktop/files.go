//go:build desktop

package desktop

import (
	"context"
	"log/slog"
	goruntime "runtime"
	"slices"
	"strings"

	"github.com/wailsapp/wails/v2/pkg/runtime"
)

// PickFiles asks for boards and decks with the system's dialog, and offers them for import. It does not wait.
func (h *host) PickFiles() {
	go h.do(func(ctx context.Context) {
		if !h.picking.TryLock() {
			return
		}
		defer h.picking.Unlock()

		files, err := runtime.OpenMultipleFilesDialog(ctx, runtime.OpenDialogOptions{
			Title:   "Import boards and decks",
			Filters: boardFilters(),
		})
		if err != nil {
			slog.Error("the file dialog failed", "error", err)
		}
		h.offer(files)
	})
}

const boardPatterns = "*.xlsx;*.csv;*.tsv;*.txt;*.json;*.json5;*.siq;*.zip;*.gpx;*.kml;*.kmz;*.geojson"

func boardFilters() []runtime.FileFilter {
	if goruntime.GOOS == "darwin" {
		return nil // its dialog has no choice of filters, so any filter would put the other files out of reach
	}
	return []runtime.FileFilter{
		{DisplayName: "Boards and decks", Pattern: boardPatterns + ";" + strings.ToUpper(boardPatterns)},
		{DisplayName: "All files", Pattern: "*"},
	}
}

// openFile takes a file that the host has opened in the Finder, or dropped on the Dock.
func (h *host) openFile(path string) {
	h.offer([]string{path})
	h.raise()
}

// offer queues files for import, and has the page show them.
func (h *host) offer(files []string) {
	// A dropped link arrives as an empty path.
	files = slices.DeleteFunc(files, func(path string) bool { return path == "" })
	if len(files) > 0 {
		h.server.OfferFiles(files...)
		h.tell(showImports)
	}
}
