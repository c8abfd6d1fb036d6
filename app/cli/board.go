package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"parlor/backend/fault"
	"parlor/backend/games/quiz/content"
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
	check := &cobra.Command{Use: "check FILE", Short: "Say what importing a board would do", Args: cobra.ExactArgs(1)}
	reader := newBoardReader(check)
	check.RunE = func(cmd *cobra.Command, args []string) error {
		imported, err := reader.read(cmd.Context(), args[0])
		if err != nil {
			return err
		}
		var out strings.Builder
		for _, board := range boardsOf(imported) {
			n := formats.Count(&board)
			fmt.Fprintf(&out, "%s\n  Rounds       %d\n  Categories   %d\n  Clues        %d\n  Wager clues  %d\n"+
				"  Finals       %d\n  Media files  %d of %d\n",
				printable(board.Name), n.Rounds, n.Categories, n.Clues, n.Wagers, n.Finals, n.Media, n.MediaWanted)
		}
		describeChoices(&out, imported.Reading)
		_, err = io.WriteString(cmd.OutOrStdout(), out.String())
		return errors.Join(err, printWarnings(cmd.ErrOrStderr(), imported.Warnings))
	}
	return check
}

func boardsOf(imported *formats.Import) []content.Board {
	return slices.Concat([]content.Board{imported.Board}, imported.More)
}

// conversion is what `board convert` is asked for.
type conversion struct {
	*boardReader
	format, output string
	board          int
}

func boardConvertCommand() *cobra.Command {
	convert := &cobra.Command{
		Use: "convert FILE --to csv|json|xlsx|zip", Short: "Write a board in another format", Args: cobra.ExactArgs(1),
	}
	c := conversion{boardReader: newBoardReader(convert)}
	convert.Flags().StringVar(&c.format, "to", "", "the `format` to write; zip is a CSV with its media")
	convert.Flags().StringVarP(&c.output, "output", "o", "", "write to this `file` instead of standard output")
	convert.Flags().IntVar(&c.board, "board", 1, "which board to write, by its `number`, if the clues fill several")
	convert.RunE = func(cmd *cobra.Command, args []string) error {
		data, warnings, err := c.run(cmd.Context(), args[0])
		if err != nil {
			return err
		}
		if c.output == "" {
			_, err = cmd.OutOrStdout().Write(data)
		} else if err = os.WriteFile(c.output, data, 0o600); err != nil {
			return fileFault("write", c.output, err)
		}
		return errors.Join(err, printWarnings(cmd.ErrOrStderr(), warnings))
	}
	return convert
}

func (c conversion) run(ctx context.Context, path string) ([]byte, []formats.Warning, error) {
	format := strings.ToLower(c.format)
	if format == formats.AsCSV && strings.EqualFold(filepath.Ext(c.output), ".zip") {
		format = formats.AsZip
	}
	switch format {
	case formats.AsCSV, formats.AsXLSX:
		c.linksOnly = true // These cannot hold a file, so its name or its link is worth more.
	case formats.AsJSON, formats.AsZip:
	default:
		return nil, nil, fault.New(fault.Invalid, "Choose a format: --to csv or --to json, or else xlsx or zip.")
	}
	imported, err := c.read(ctx, path)
	if err != nil {
		return nil, nil, err
	}
	boards, warnings := boardsOf(imported), imported.Warnings
	if c.board < 1 || c.board > len(boards) {
		return nil, nil, fault.New(fault.Invalid, "There is no board %d: the file fills %d.", c.board, len(boards))
	}
	if len(boards) > 1 {
		warnings = append(warnings, formats.Warning{
			Message: fmt.Sprintf("This is board %d of %d. Choose another with --board.", c.board, len(boards)),
		})
	}
	exported, err := formats.Export(&boards[c.board-1], imported.Media, format, time.Now())
	return exported.Data, append(warnings, exported.Losses...), err
}
