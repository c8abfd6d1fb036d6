package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"parlor/backend/fault"
	"parlor/backend/games/hunt/formats"
	"parlor/backend/library"
	"parlor/backend/number"
)

// huntCommand works on the files of hunts, without a server or a library.
func huntCommand() *cobra.Command {
	hunt := &cobra.Command{
		Use:   "hunt",
		Short: "Check the definition of a treasure hunt",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	hunt.AddCommand(&cobra.Command{
		Use:   "check FILE",
		Short: "List what keeps a hunt from being started, and fail if there is anything",
		Args:  cobra.ExactArgs(1),
		RunE:  func(cmd *cobra.Command, args []string) error { return checkHunt(cmd.OutOrStdout(), args[0]) },
	})
	return hunt
}

func checkHunt(w io.Writer, path string) error {
	if _, err := os.Stat(path); err != nil {
		return fileFault("read", path, err)
	}
	data, err := library.ReadPath(path)
	if err != nil {
		return err
	}
	hunt, changed, err := formats.Read(data)
	if err != nil {
		return printableFault(err)
	}
	var out strings.Builder
	fmt.Fprintf(&out, "%s over %.0f m, %s, %s\n", number.Counted(len(hunt.Trail()), "station"), hunt.Length(),
		number.Counted(len(hunt.Quiz), "question"), number.Counted(hunt.Settings.TimeLimit/60, "minute"))
	for _, change := range changed {
		fmt.Fprintln(&out, "Warning:", printable(change.String()))
	}
	problems := hunt.Problems()
	for _, problem := range problems {
		fmt.Fprintln(&out, "Problem:", printable(problem.String()))
	}
	if _, err := io.WriteString(w, out.String()); err != nil || len(problems) == 0 {
		return err
	}
	return fault.New(fault.Invalid, "Found %s.", number.Counted(len(problems), "problem"))
}
