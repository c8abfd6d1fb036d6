//go:build !windows && !darwin

package awake

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/godbus/dbus/v5"
)

// patience is for a service that is there and does not answer.
const patience = 3 * time.Second

// inhibitors are the desktops' ways to be asked. GNOME and KDE answer to the first, Xfce to the second, and Cinnamon
// and MATE to the third.
var inhibitors = []struct {
	service string
	path    dbus.ObjectPath
	method  string
	args    []any
}{
	{
		"org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver",
		"org.freedesktop.ScreenSaver.Inhibit",
		[]any{app, reason},
	},
	{
		"org.freedesktop.PowerManagement", "/org/freedesktop/PowerManagement/Inhibit",
		"org.freedesktop.PowerManagement.Inhibit.Inhibit",
		[]any{app, reason},
	},
	{
		"org.gnome.SessionManager", "/org/gnome/SessionManager",
		"org.gnome.SessionManager.Inhibit",
		[]any{app, uint32(0), reason, gnomeIdle},
	},
}

const (
	app       = "Parlor"
	reason    = "A game is under way"
	gnomeIdle = uint32(8)
)

// hold asks all of them, on a connection of its own: each lets go when that closes.
func hold(ctx context.Context) (release func(), err error) {
	bus, err := dbus.SessionBusPrivateNoAutoStartup(dbus.WithContext(ctx))
	if err != nil {
		return func() {}, nil //nolint:nilerr // A computer without a desktop does not doze off.
	}
	release = func() { _ = bus.Close() }
	if err = bus.Auth(nil); err == nil {
		err = bus.Hello()
	}
	if err != nil {
		return release, err
	}
	var refusals []error
	for _, each := range inhibitors {
		asking, cancel := context.WithTimeout(ctx, patience)
		call := bus.Object(each.service, each.path).CallWithContext(asking, each.method, dbus.FlagNoAutoStart, each.args...)
		cancel()
		refusals = append(refusals, call.Err)
	}
	if slices.Contains(refusals, nil) {
		return release, nil
	}
	return release, errors.Join(refusals...)
}
