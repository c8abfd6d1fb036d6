package cli

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"parlor/backend/server"
	"parlor/backend/store"
)

func backupCommand() *cobra.Command {
	var config server.Config
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Write all boards, media, games and settings to one file",
		Long: "Writes all boards, media, games and settings to one file. Parlor may be running, even in a game.\n\n" +
			"If FILE is a folder, the backup goes into it, named by the date.",
		Args: oneFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			file := args[0]
			if info, err := os.Stat(file); err == nil && info.IsDir() {
				file = filepath.Join(file, store.ArchiveName(time.Now()))
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM) // so as to leave no half file
			defer stop()
			if err := server.BackUp(ctx, config, file); err != nil {
				return err
			}
			_, err := fmt.Fprintln(cmd.OutOrStdout(), "Backed up to", printable(file))
			return err
		},
	}
	addDataFlag(cmd, &config)
	return cmd
}

func restoreCommand() *cobra.Command {
	var config server.Config
	cmd := &cobra.Command{
		Use:   "restore FILE",
		Short: "Put a backup in the place of all boards, games and settings",
		Long: "Puts a backup in the place of all boards, games and settings. What it replaces is kept, as an automatic " +
			"backup.\n\nFILE was made by `parlor backup` or the File menu, or is one of those in the data folder's backups.",
		Args: oneFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			err := server.Restore(cmd.Context(), config, args[0])
			if errors.Is(err, server.ErrRunning) {
				return fmt.Errorf("another Parlor is using %s; restore from its Settings, or stop it first", config.Data)
			} else if err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Restored %s. What it replaced is among the automatic backups.\n",
				printable(args[0]))
			return err
		},
	}
	addDataFlag(cmd, &config)
	return cmd
}

func oneFile(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("name one file: parlor %s", cmd.Use)
	}
	return nil
}
