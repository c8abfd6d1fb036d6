//go:build desktop

package desktop

import "fmt"

// notice is something that the shell asks of the host's page. It arrives as the detail of a "parlor:desktop" event.
type notice string

const (
	showImports   notice = "imports"
	showLibrary   notice = "library"
	openTVWindow  notice = "tv" // the page makes the TV's one-time link, and passes it to OpenTV
	becomeTV      notice = "stage"
	hostFromPhone notice = "hostFromPhone"
	showNetwork   notice = "network"
	showShortcuts notice = "shortcuts"
	showSettings  notice = "settings"
	backUp        notice = "backUp"
	showRestore   notice = "restore"
	showAbout     notice = "about"
)

func (h *host) tell(n notice) {
	h.execJS(`window.dispatchEvent(new CustomEvent("parlor:desktop", {detail: ` + jsString(string(n)) + `}))`)
}

// pointOut shows the page where files were dropped, as the event that on Linux its web view may not have sent.
func (h *host) pointOut(x, y int) {
	h.execJS(fmt.Sprintf(`document.elementFromPoint(%[1]d, %[2]d)?.dispatchEvent(`+
		`new MouseEvent("dragover", {bubbles: true, clientX: %[1]d, clientY: %[2]d}))`, x, y))
}
