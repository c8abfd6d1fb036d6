//go:build desktop

package desktop

import (
	goruntime "runtime"

	"github.com/wailsapp/wails/v2/pkg/menu"
	"github.com/wailsapp/wails/v2/pkg/menu/keys"
	"github.com/wailsapp/wails/v2/pkg/runtime"
)

// menus builds the menu bar. Every shortcut has a modifier, because the plain keys belong to the game.
func (h *host) menus() *menu.Menu {
	file := submenu("File",
		item("Import Boards and Decks…", keys.CmdOrCtrl("o"), h.PickFiles),
		menu.Separator(),
		h.noticeItem("Back Up Everything…", nil, backUp),
		h.noticeItem("Restore a Backup…", nil, showRestore),
		h.noticeItem("Settings…", keys.CmdOrCtrl(","), showSettings),
	)
	game := submenu("Game",
		h.noticeItem("Open TV Window", keys.CmdOrCtrl("t"), openTVWindow),
		item("Close TV Window", nil, h.CloseTV),
		h.noticeItem("Use This Window as the TV", keys.Combo("t", keys.CmdOrCtrlKey, keys.ShiftKey), becomeTV),
		menu.Separator(),
		h.noticeItem("Host from a Phone…", nil, hostFromPhone),
		h.noticeItem("Network…", nil, showNetwork),
	)
	view := submenu("View",
		h.noticeItem("Library", keys.CmdOrCtrl("l"), showLibrary),
		item("Reload", keys.CmdOrCtrl("r"), func() { h.execJS("location.reload()") }),
	)
	help := submenu("Help",
		h.noticeItem("Keyboard Shortcuts", keys.CmdOrCtrl("/"), showShortcuts),
		h.noticeItem("About Parlor", nil, showAbout),
	)

	if goruntime.GOOS == "darwin" {
		// Quit is in the application menu there, and copy and paste work only if there is an Edit menu.
		return menu.NewMenuFromItems(menu.AppMenu(), file, menu.EditMenu(), game, view, menu.WindowMenu(), help)
	}
	file.Append(menu.Separator())
	file.Append(item("Quit", keys.CmdOrCtrl("q"), func() { h.do(runtime.Quit) }))
	return menu.NewMenuFromItems(file, game, view, help)
}

func (h *host) noticeItem(label string, shortcut *keys.Accelerator, n notice) *menu.MenuItem {
	return item(label, shortcut, func() { h.tell(n) })
}

func item(label string, shortcut *keys.Accelerator, act func()) *menu.MenuItem {
	// Windows calls back on the window's own thread, which must not wait.
	return menu.Text(label, shortcut, func(*menu.CallbackData) { go act() })
}

func submenu(label string, first *menu.MenuItem, rest ...*menu.MenuItem) *menu.MenuItem {
	return menu.SubMenu(label, menu.NewMenuFromItems(first, rest...))
}
