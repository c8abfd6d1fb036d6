package outdoors

import (
	"os/exec"
	"syscall"
)

// startTethered has the program end with Parlor, even if that is killed.
func startTethered(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	return cmd.Start()
}
