package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"parlor/backend/fault"
	"parlor/backend/games/quiz/formats"
	"parlor/backend/library"
	"parlor/backend/library/gather"
)

// choiceFlags are the flags that make the choices of the import's preview.
var choiceFlags = []struct{ choice, flag, usage string }{
	{formats.ChooseFile, "file", "read this `name` in a zip"},
	{formats.ChooseSheet, "sheet", "read the sheet with this `name`"},
	{formats.ChooseShow, "show", "read the show with this `number` or date from an archive"},
	{formats.ChooseEncoding, "encoding", "read a file that is not Unicode in this code `page`, such as 1250"},
	{formats.ChooseFirstRow, "first-row", "say `what` the first row of an unknown layout is: header or clue"},
	{formats.ChooseColumns, "columns", "what each column holds, as a `list`: cat,value,,clueText,correctResponse"},
}

// boardReader reads a board's file as a command's flags say.
type boardReader struct {
	offline, linksOnly bool
	choices            map[string]*string
}

func newBoardReader(cmd *cobra.Command) *boardReader {
	r := &boardReader{choices: map[string]*string{}}
	cmd.Flags().BoolVar(&r.offline, "offline", false, "download nothing, and keep media links as links")
	for _, f := range choiceFlags {
		r.choices[f.choice] = cmd.Flags().String(f.flag, "", f.usage)
	}
	return r
}

func (r *boardReader) read(ctx context.Context, path string) (*formats.Import, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, fileFault("read", path, err)
	}
	data, err := library.ReadPath(path)
	if err != nil {
		return nil, err
	}
	source := formats.Source{Name: path, Data: data, Choices: formats.Choices{}, KeepNames: r.linksOnly}
	for choice, value := range r.choices {
		if *value != "" {
			source.Choices[choice] = *value
		}
	}
	var web *gather.Web
	if !r.offline && !r.linksOnly {
		web = gather.Internet()
	}
	source.Gatherer = gather.New(web, gather.Dir(filepath.Dir(path)))
	imported, err := source.Read()
	if done := source.Gatherer.Download(ctx); done != nil {
		<-done
		imported, err = source.Read()
	}
	return imported, printableFault(err)
}

// printableFault is for a refusal that may quote a file.
func printableFault(err error) error {
	if err == nil {
		return nil
	}
	refusal := fault.Of(err)
	return fault.New(refusal.Code, "%s", printable(refusal.Message))
}

// describeChoices lists what else could have been read.
func describeChoices(out *strings.Builder, reading formats.Reading) {
	for _, f := range choiceFlags {
		for _, picker := range reading.Pickers {
			if picker.Name != f.choice {
				continue
			}
			fmt.Fprintf(out, "%s (choose with --%s)\n", picker.Label, f.flag)
			for _, option := range picker.Options {
				mark, line := " ", option.Label
				if option.Value == picker.Chosen {
					mark = "*"
				}
				if !strings.HasPrefix(option.Label, option.Value) {
					line = option.Value + " · " + option.Label
				}
				fmt.Fprintf(out, "%s %s\n", mark, printable(line))
			}
		}
	}
}

func fileFault(verb, path string, err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	return fault.New(fault.Invalid, "Cannot %s %s: %v.", verb, printable(path), err)
}

func printWarnings[W fmt.Stringer](w io.Writer, warnings []W) error {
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
