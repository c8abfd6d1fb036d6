package awake

import (
	"context"
	"runtime"
	"syscall"
)

var setThreadExecutionState = syscall.NewLazyDLL("kernel32.dll").NewProc("SetThreadExecutionState")

const (
	systemRequired  = 0x1
	displayRequired = 0x2
	continuous      = 0x80000000
)

// hold is a state of the calling thread, so release must be called by the same goroutine.
func hold(context.Context) (release func(), err error) {
	runtime.LockOSThread()
	if before, _, cause := setThreadExecutionState.Call(continuous | systemRequired | displayRequired); before == 0 {
		err = cause
	}
	return func() {
		_, _, _ = setThreadExecutionState.Call(continuous)
		runtime.UnlockOSThread()
	}, err
}
