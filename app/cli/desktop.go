package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/mattn/go-isatty"
	"github.com/spf13/cobra"

	"parlor/app/desktop"
	"parlor/app/logfile"
	"parlor/backend/server"
)

func desktopCommand() *cobra.Command {
	var config server.Config
	cmd := &cobra.Command{
		Use:   "parlor [FILE...]",
		Short: "Host a quiz night, with phones as buzzers",
		Long: "Parlor hosts a quiz night, with phones as buzzers.\n\n" +
			"Without a command it opens its window, and offers each FILE for import.",
		Args: cobra.ArbitraryArgs,
		RunE: func(_ *cobra.Command, args []string) error {
			files, err := locate(args)
			if err != nil {
				return err
			}
			return openWindow(config, files)
		},
	}
	addServerFlags(cmd, &config)
	return cmd
}

// openWindow tells of a failure in a dialog, unless there is a terminal to read it in.
func openWindow(config server.Config, files []string) error {
	if err := desktop.Check(); err != nil {
		return explainDesktop(err, config)
	}
	journal := logfile.Open(server.LogFile(config.Data), "window, version "+version)
	defer journal.Close()
	err := desktop.Run(config, files)
	journal.Failure(err)
	if err != nil && !isatty.IsTerminal(os.Stderr.Fd()) {
		desktop.Alert("Parlor cannot start", advise(err, config))
	}
	return explainDesktop(err, config)
}

func tvWindowCommand() *cobra.Command {
	return &cobra.Command{
		Use:    desktop.TVCommand,
		Short:  "Be the TV window of the Parlor that started this process",
		Hidden: true,
		Args:   cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return desktop.RunTV(cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
}

// locate makes paths absolute, because a Parlor that is already open has another working directory.
// A name that is no file may well be a mistyped command, so it stops here rather than in a window.
func locate(names []string) ([]string, error) {
	paths := make([]string, 0, len(names))
	for _, name := range names {
		if _, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("there is no file or command %q; see `parlor --help`", name)
		}
		path, err := filepath.Abs(name)
		if err != nil {
			return nil, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}

// explainDesktop adds what to do next to the errors that have a way out.
func explainDesktop(err error, config server.Config) error {
	switch {
	case errors.Is(err, desktop.ErrNoDisplay), errors.Is(err, desktop.ErrHeadless):
		return fmt.Errorf("%w; run `parlor serve` and host from a browser", err)
	case errors.Is(err, server.ErrRunning):
		return fmt.Errorf("`parlor serve` is using %s; stop it first, or choose another folder with --data", config.Data)
	default:
		return err
	}
}
