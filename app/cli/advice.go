package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"syscall"

	"parlor/app/desktop/instance"
	"parlor/backend/fault"
	"parlor/backend/server"
	"parlor/backend/store"
)

// advise says why the app could not start and what to do about it, to a host who has no terminal.
func advise(err error, config server.Config) string {
	var advice string
	failure, onNetwork := errors.AsType[*net.OpError](err)
	switch {
	case errors.Is(err, server.ErrRunning):
		advice = "Another Parlor, without a window, is using your boards. Stop it (it was started as “parlor serve”), " +
			"or restart the computer, and try again."
	case errors.Is(err, instance.ErrNoAnswer):
		advice = "Parlor is open already, but does not answer. Close it, or restart the computer, and try again."
	case store.IsFull(err):
		advice = fmt.Sprintf("The disk that holds %s is full. Free some space and try again.", config.Data)
	case !fault.Is(err, fault.Internal):
		advice = fault.Of(err).Message
	case onNetwork && config.Addr != "":
		advice = fmt.Sprintf("Parlor cannot use the address %s (%v). Start it with another, or without --addr.",
			config.Addr, failure.Err)
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS), errors.Is(err, syscall.ENOTDIR):
		advice = fmt.Sprintf("Parlor cannot write to its data folder. Check that %s is a folder that you may change, "+
			"and try again.\n\n(%v)", config.Data, err)
	default:
		advice = fmt.Sprintf("Restart the computer and try again. If that does not help, install Parlor again: "+
			"your boards stay.\n\n(%v)", err)
	}
	if _, err := os.Stat(server.LogFile(config.Data)); err == nil {
		advice += "\n\nThe log is in " + server.LogFile(config.Data)
	}
	return advice
}
