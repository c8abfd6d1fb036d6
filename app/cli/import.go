package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"parlor/backend/games/quiz"
	"parlor/backend/library"
	"parlor/backend/server"
)

func importCommand() *cobra.Command {
	var config server.Config
	cmd := &cobra.Command{
		Use:   "import FILE...",
		Short: "Add boards to the library, without a preview",
		Args:  cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			imported, err := server.Import(config, paths)
			if errors.Is(err, server.ErrRunning) {
				return fmt.Errorf("another Parlor is using %s; drop the files on its window, or stop it first", config.Data)
			}
			for _, offer := range imported {
				err = errors.Join(err, reportImport(cmd, offer))
			}
			if err != nil {
				return errors.New(printable(err.Error()))
			}
			return nil
		},
	}
	addDataFlag(cmd, &config)
	cmd.Flags().BoolVar(&config.Offline, "offline", false, "download nothing, and keep media links as links")
	return cmd
}

func reportImport(cmd *cobra.Command, offer library.Offer) error {
	_, err := fmt.Fprintln(cmd.OutOrStdout(), "Imported", printable(offer.FileName))
	preview, _ := offer.Preview.(quiz.Preview)
	return errors.Join(err, printWarnings(cmd.ErrOrStderr(), preview.Warnings))
}
