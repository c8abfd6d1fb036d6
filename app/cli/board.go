package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"time"
	"unicode"

	"github.com/spf13/cobra"

	"parlor/backend/fault"
	"parlor/backend/games/quiz/formats"
)

// boardCommand works on board files, without a server or a library.
func boardCommand() *cobra.Command {
	board := &cobra.Command{
		Use:   "board",
		Short: "Check and convert quiz board files",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	board.AddCommand(boardCheckCommand(), boardConvertCommand())
	return board
}

func boardCheckCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check FILE",
		Short: "Say what importing a board would do",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			imported, err := readBoard(args[0])
			if err != nil {
				return err
			}
			n := formats.Count(&imported.Board)
			_, err = fmt.Fprintf(cmd.OutOrStdout(),
				"%s\n  Rounds       %d\n  Categories   %d\n  Clues        %d\n  Wager clues  %d\n"+
					"  Finals       %d\n  Media files  %d of %d\n",
				printable(imported.Board.Name), n.Rounds, n.Categories, n.Clues, n.Wagers, n.Finals, n.Media, n.MediaWanted)
			return errors.Join(err, printWarnings(cmd.ErrOrStderr(), imported.Warnings))
		},
	}
}

func boardConvertCommand() *cobra.Command {
	var format, output string
	convert := &cobra.Command{
		Use:   "convert FILE --to csv|json",
		Short: "Write a board in another format",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			data, warnings, err := convertBoard(args[0], strings.ToLower(format))
			if err != nil {
				return err
			}
			if output == "" {
				_, err = cmd.OutOrStdout().Write(data)
			} else if err = os.WriteFile(output, data, 0o600); err != nil {
				return fileFault("write", output, err)
			}
			return errors.Join(err, printWarnings(cmd.ErrOrStderr(), warnings))
		},
	}
	convert.Flags().StringVar(&format, "to", "", "the `format` to write: csv or json")
	convert.Flags().StringVarP(&output, "output", "o", "", "write to this `file` instead of standard output")
	convert.Flags().Bool("offline", false, "download nothing, and keep media links as links")
	return convert
}

func convertBoard(path, format string) ([]byte, []formats.Warning, error) {
	if format != "csv" && format != "json" {
		return nil, nil, fault.New(fault.Invalid, "Choose a format: --to csv or --to json.")
	}
	imported, err := readBoard(path)
	if err != nil {
		return nil, nil, err
	}
	if format == "json" {
		data, err := formats.WriteJSON(&imported.Board, imported.Media, time.Now())
		return data, imported.Warnings, err
	}
	data, losses, err := formats.WriteCSV(&imported.Board)
	return data, append(imported.Warnings, losses...), err
}

func readBoard(path string) (*formats.Import, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fileFault("read", path, err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, fileFault("read", path, err)
	}
	if err := formats.CheckSize(info.Size()); err != nil {
		return nil, err
	}
	// A pipe has no size to ask for.
	data, err := io.ReadAll(io.LimitReader(file, formats.MaxFileSize+1))
	if err != nil {
		return nil, fileFault("read", path, err)
	}
	imported, err := formats.Read(path, data)
	if err != nil {
		refusal := fault.Of(err)
		return nil, fault.New(refusal.Code, "%s", printable(refusal.Message))
	}
	return imported, nil
}

func fileFault(verb, path string, err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	return fault.New(fault.Invalid, "Cannot %s %s: %v.", verb, printable(path), err)
}

func printWarnings(w io.Writer, warnings []formats.Warning) error {
	for _, warning := range warnings {
		if _, err := fmt.Fprintln(w, "Warning:", printable(warning.String())); err != nil {
			return err
		}
	}
	return nil
}

// printable keeps text from a file from moving the cursor, or from turning the rest of the line around.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return ' '
		}
		return r
	}, text)
}
