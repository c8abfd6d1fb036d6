//go:build !linux && !windows

package outdoors

import "os/exec"

func startTethered(cmd *exec.Cmd) error { return cmd.Start() }
