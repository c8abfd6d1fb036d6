//go:build desktop

package desktop

import (
	"context"
	"log/slog"

	"github.com/wailsapp/wails/v2/pkg/runtime"
)

// Linux and Windows label a question's buttons themselves, and report them by these names.
const (
	yes = "Yes"
	no  = "No"
)

// preventQuit is asked whenever the window is about to close.
func (h *host) preventQuit(ctx context.Context) bool {
	if !h.quitting.TryLock() {
		return true // the question is already on the screen
	}
	defer h.quitting.Unlock()

	if h.server.Playing() && !h.interrupted.Load() && !confirmQuit(ctx) {
		return true
	}
	h.rememberPlacement(ctx)
	return false
}

func confirmQuit(ctx context.Context) bool {
	answer, err := runtime.MessageDialog(ctx, runtime.MessageDialogOptions{
		Type:  runtime.QuestionDialog,
		Title: "Quit Parlor?",
		Message: "A game is under way. Quit anyway?\n\n" +
			"The TV and the phones will be disconnected. " +
			"The game is saved, and you can resume it the next time you open Parlor.",
		Buttons:       []string{yes, no},
		DefaultButton: no,
		CancelButton:  no,
	})
	if err != nil {
		slog.Error("could not ask before quitting", "error", err)
		return true // a window that cannot be closed is worse, and nothing is lost
	}
	return answer == yes
}
