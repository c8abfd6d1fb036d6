package cli

import (
	"fmt"

	"github.com/spf13/cobra"
)

// version is set by build/compile, through the linker.
var version = "development"

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintln(cmd.OutOrStdout(), "parlor", version)
			return err
		},
	}
}
