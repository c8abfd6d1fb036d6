package outdoors

import (
	"os/exec"
	"syscall"
)

// startTethered keeps the program from opening a console window.
func startTethered(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{HideWindow: true}
	return cmd.Start()
}
