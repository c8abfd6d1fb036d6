// Package cli holds the commands of the parlor binary.
package cli

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"
)

// Run carries out the command that args name, and returns the exit status. A failure is one line on stderr.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	// Left alone, cobra refuses to run when Windows starts it from a double click.
	cobra.MousetrapHelpText = ""

	root := desktopCommand()
	root.AddCommand(serveCommand(), boardCommand(), deckCommand(), huntCommand(), importCommand(),
		backupCommand(), restoreCommand(), botCommand(), keyCommand(), mcpCommand(), versionCommand(), tvWindowCommand())
	root.CompletionOptions.HiddenDefaultCmd = true
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)

	if err := root.ExecuteContext(ctx); err != nil {
		fmt.Fprintln(stderr, "parlor:", err)
		return 1
	}
	return 0
}
