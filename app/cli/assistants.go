package cli

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"parlor/backend/api/keys"
	"parlor/backend/fault"
	"parlor/backend/mcp"
	"parlor/backend/server"
)

func keyCommand() *cobra.Command {
	var config server.Config
	var name string
	var scopes []string
	create := &cobra.Command{
		Use:   "create",
		Short: "Make an API key, and print it",
		Long: "Makes an API key and prints it, which is the only time that it is shown. Parlor may be running.\n\n" +
			"Its dates, its switch and its IP lists are in Parlor, under Assistants.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			applyEnv(cmd, &config)
			terms := keys.Terms{Name: name}
			for _, scope := range scopes {
				terms.Scopes = append(terms.Scopes, keys.Scope(strings.ToLower(strings.TrimSpace(scope))))
			}
			status, answer, err := server.Errands(config)(cmd.Context(), "/api/keys", terms)
			if err != nil {
				return err
			}
			var made struct {
				keys.Minted
				fault.Error
			}
			if err := json.Unmarshal(answer, &made); err != nil || status != http.StatusOK {
				return fmt.Errorf("no key was made: %s", printable(made.Message))
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), made.Secret)
			return err
		},
	}
	addDataFlag(create, &config)
	create.Flags().StringSliceVar(&scopes, "scope", []string{"api"}, "`what` it is for: api, ai, or api,ai")
	create.Flags().StringVar(&name, "name", "Command line", "the `NAME` that the log knows it by")
	cmd := &cobra.Command{Use: "key", Short: "Make keys for scripts and assistants", Args: cobra.NoArgs}
	cmd.AddCommand(create)
	return cmd
}

func mcpCommand() *cobra.Command {
	config := server.Config{Version: version}
	cmd := &cobra.Command{
		Use:   "mcp",
		Short: "Serve an assistant on this computer, over stdio",
		Long: "Speaks the Model Context Protocol on standard input and output, for a desktop assistant to start. " +
			"It needs no key, and works whether or not Parlor is running.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			applyEnv(cmd, &config)
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			return mcp.Relay(ctx, server.About(config), cmd.InOrStdin(), cmd.OutOrStdout(), server.Errands(config))
		},
	}
	addDataFlag(cmd, &config)
	return cmd
}
