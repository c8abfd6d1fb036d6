package cli

import (
	"cmp"
	"fmt"
	"net"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"parlor/backend/server"
	"parlor/backend/ssh"
)

// sshAddrFromEnv is where HOST and PORT say that terminals come in, and whether either is set.
func sshAddrFromEnv() (addr string, set bool) {
	host, port := os.Getenv("HOST"), os.Getenv("PORT")
	return net.JoinHostPort(cmp.Or(host, "localhost"), cmp.Or(port, strconv.Itoa(ssh.DefaultPort))), host+port != ""
}

// applyEnv fills in from HOST, PORT and DB_PATH what the flags have left open. Those names may have been set for some
// other program, so none of them can keep Parlor from starting.
func applyEnv(cmd *cobra.Command, config *server.Config) {
	if addr, set := sshAddrFromEnv(); set && config.SSHAddr == "" {
		config.SSHAddr, config.SSHOptional = addr, true
	}
	path := os.Getenv("DB_PATH")
	if path == "" || cmd.Flags().Changed("data") {
		return
	}
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		fmt.Fprintf(cmd.ErrOrStderr(), "parlor: DB_PATH is ignored: %s is a file, and Parlor keeps a folder\n", path)
	} else {
		config.Data = path
	}
}
