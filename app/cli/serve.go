package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"parlor/app/awake"
	"parlor/app/logfile"
	"parlor/backend/server"
)

// links is the line that `serve --json` prints. Scripts depend on these names.
type links struct {
	URL     string `json:"url"`
	HostURL string `json:"hostUrl"`
	// SSH is HOST:PORT, or empty.
	SSH string `json:"ssh"`

	sshCommand string
}

func serveCommand() *cobra.Command {
	var config server.Config
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run without a window, and host from any browser",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			applyEnv(cmd, &config)
			if asJSON {
				return serve(cmd, config, announceJSON)
			}
			return serve(cmd, config, announce)
		},
	}
	addServerFlags(cmd, &config)
	addDomainFlags(cmd, &config.Domain)
	cmd.Flags().BoolVar(&asJSON, "json", false, `print one line, {"url","hostUrl","ssh"}, once listening`)
	return cmd
}

func addDataFlag(cmd *cobra.Command, config *server.Config) {
	cmd.Flags().StringVar(&config.Data, "data", server.DefaultData(), "keep boards and games in `DIR`")
}

func addServerFlags(cmd *cobra.Command, config *server.Config) {
	config.Version = version
	flags := cmd.Flags()
	flags.StringVar(&config.Addr, "addr", "",
		"listen on `HOST:PORT`; port 0 picks one (default: every interface, on the port it had last, at first 7070)")
	flags.StringVar(&config.SSHAddr, "ssh-addr", "",
		"let terminals play Heist over SSH at `HOST:PORT`, such as :23234 (default: as switched in Settings)")
	addDataFlag(cmd, config)
	flags.BoolVar(&config.Offline, "offline", false, "download none of the media that imported boards link to")
	flags.StringVar(&config.Advertise, "advertise", "",
		"tell guests to use this `HOST` name or IP address (default: this computer's address on the network)")
}

// serve runs the server until it is interrupted.
func serve(cmd *cobra.Command, config server.Config, tell func(io.Writer, links) error) error {
	// Listen before announcing: a script may send its signal the moment it has read the links.
	interrupted, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	journal := logfile.Open(server.LogFile(config.Data), "serve, version "+version)
	defer journal.Close()
	srv, err := server.Start(config)
	journal.Failure(err)
	if errors.Is(err, server.ErrRunning) {
		return fmt.Errorf("another Parlor is using %s; stop it first, or choose another folder with --data", config.Data)
	}
	if errors.Is(err, server.ErrSSHAddr) {
		return fmt.Errorf("%w; choose another address with --ssh-addr", err)
	}
	if failure, ok := errors.AsType[*net.OpError](err); ok && config.Addr != "" {
		return fmt.Errorf("cannot listen on %s (%w); choose another address with --addr", config.Addr, failure.Err)
	}
	if err != nil {
		return err
	}
	terminals := srv.Terminals()
	if err := tell(cmd.OutOrStdout(), links{srv.URL(), srv.HostLink(), terminals.Address, terminals.Command}); err != nil {
		return errors.Join(err, srv.Close())
	}
	if terminals.Trouble != "" {
		fmt.Fprintln(cmd.ErrOrStderr(), "parlor: SSH is off:", terminals.Trouble)
	}
	if damage, _ := srv.Damage(); damage != nil { // The host's page says so too.
		fmt.Fprintf(cmd.ErrOrStderr(), "parlor: the database was damaged, and has been set aside in %s; "+
			"open the host's link to restore a backup\n", damage.Folder)
	}

	if config.Domain.Name != "" {
		go reportDomain(interrupted, cmd.ErrOrStderr(), srv)
	}
	awake.While(interrupted, srv.Needed)
	stop() // a second signal ends the process at once
	return srv.Close()
}

func announceJSON(out io.Writer, l links) error {
	return json.NewEncoder(out).Encode(l)
}

func announce(out io.Writer, l links) error {
	code, err := terminalQR(l.HostURL, showsColour(out))
	if err != nil {
		return err
	}
	terminals := ""
	if l.sshCommand != "" {
		terminals = "\nTerminals play Heist with: " + l.sshCommand
	}
	_, err = fmt.Fprintf(out, `Parlor is running. Guests join at %s%s

To host, scan this code or open the link below. It works once; keep it from your guests.

%s
%s

Press Ctrl+C to stop.
`, l.URL, terminals, code, l.HostURL)
	return err
}
