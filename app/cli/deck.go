package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"parlor/backend/fault"
	"parlor/backend/games/blanks/content"
	"parlor/backend/games/blanks/formats"
	"parlor/backend/library"
	"parlor/backend/number"
)

// deckCommand works on the files of decks, without a server or a library.
func deckCommand() *cobra.Command {
	deck := &cobra.Command{
		Use:   "deck",
		Short: "Check the card files of Blanks",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	deck.AddCommand(deckCheckCommand())
	return deck
}

func deckCheckCommand() *cobra.Command {
	check := &cobra.Command{
		Use:   "check FILE...",
		Short: "Count the cards in files or a folder, and fail if any has a problem",
		Args:  cobra.MinimumNArgs(1),
	}
	packs := check.Flags().String("packs", "", "read only the packs with these `numbers`, such as 1,4,5")
	encoding := check.Flags().String("encoding", "", "read a file that is not Unicode in this code `page`, such as 1250")
	check.RunE = func(cmd *cobra.Command, paths []string) error {
		imported, err := readDecks(paths, map[string]string{formats.ChoosePacks: *packs, formats.ChooseEncoding: *encoding})
		var out strings.Builder
		problems := len(imported.Warnings)
		for _, deck := range imported.Decks {
			problems += describeDeck(&out, &deck)
		}
		for _, warning := range imported.Warnings {
			fmt.Fprintln(&out, "Problem:", printable(warning.String()))
		}
		describeReading(&out, imported.Reading)
		if _, failed := io.WriteString(cmd.OutOrStdout(), out.String()); err != nil || failed != nil {
			return errors.Join(err, failed)
		} else if problems > 0 {
			return fault.New(fault.Invalid, "Found %s.", number.Counted(problems, "problem"))
		}
		return nil
	}
	return check
}

func readDecks(paths []string, choices map[string]string) (formats.Import, error) {
	var sources []library.Source
	for _, path := range paths {
		if _, err := os.Stat(path); err != nil {
			return formats.Import{}, fileFault("read", path, err)
		}
		source, err := library.SourceAt(path)
		if err != nil {
			return formats.Import{}, printableFault(err)
		}
		sources = append(sources, source)
	}
	sources[0].With, sources[0].Choices = sources[1:], choices
	imported, err := formats.Read(sources[0])
	return imported, printableFault(err)
}

// describeDeck returns how many problems it has listed.
func describeDeck(out *strings.Builder, deck *content.Deck) int {
	questions, answers := content.Playable(deck)
	kind := "Full variant"
	switch {
	case deck.IsExtension():
		kind = "Extension of " + printable(strings.Join(deck.Extends, ", "))
	case deck.Limited():
		kind = fmt.Sprintf("Limited variant: a full one has %d questions and %d answers",
			content.FullQuestions, content.FullAnswers)
	}
	findings := deck.Review()
	fmt.Fprintf(out, "%s\n  %s\n  Questions   %d\n  Answers     %d\n  Unplayable  %d\n",
		printable(deck.Name), kind, len(questions), len(answers), len(findings))
	for _, finding := range findings {
		fmt.Fprintln(out, "Problem:", printable(formats.WarningOf(finding).String()))
	}
	return len(findings)
}

func describeReading(out *strings.Builder, reading formats.Reading) {
	for _, note := range reading.Notes {
		fmt.Fprintln(out, note)
	}
	if reading.Encoding != "" {
		fmt.Fprintf(out, "Read in code page %s (choose with --encoding)\n", reading.Encoding)
	}
	if len(reading.Packs) > 1 {
		out.WriteString("Packs (choose with --packs)\n")
		for i, pack := range reading.Packs {
			mark := " "
			if pack.Chosen {
				mark = "*"
			}
			fmt.Fprintf(out, "%s %d · %s · %s, %s\n", mark, i+1, printable(pack.Name),
				number.Counted(pack.Questions, "question"), number.Counted(pack.Answers, "answer"))
		}
	}
}
