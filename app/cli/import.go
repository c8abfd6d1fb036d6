package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"parlor/backend/games/blanks"
	"parlor/backend/games/blanks/formats"
	"parlor/backend/games/quiz"
	"parlor/backend/library"
	"parlor/backend/number"
	"parlor/backend/server"
)

// importKinds are what --as takes. Without it, each file is what it looks like.
var importKinds = map[string]string{"": "", "board": quiz.Kind.Content.Kind, "deck": blanks.Kind.Content.Kind}

func importCommand() *cobra.Command {
	var config server.Config
	var as string
	cmd := &cobra.Command{
		Use:   "import FILE...",
		Short: "Add boards and decks to the library, without a preview",
		Args:  cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			kind, known := importKinds[strings.ToLower(as)]
			if !known {
				return errors.New("choose --as board or --as deck")
			}
			imported, err := server.ImportAs(config, kind, paths)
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
	cmd.Flags().StringVar(&as, "as", "", "`what` a file is that could be either: board or deck")
	return cmd
}

func reportImport(cmd *cobra.Command, offer library.Offer) error {
	_, err := fmt.Fprintln(cmd.OutOrStdout(), "Imported", printable(offer.FileName))
	switch preview := offer.Preview.(type) {
	case quiz.Preview:
		return errors.Join(err, printWarnings(cmd.ErrOrStderr(), preview.Warnings))
	case blanks.Preview:
		return errors.Join(err, reportDecks(cmd.OutOrStdout(), cmd.ErrOrStderr(), preview))
	}
	return err
}

func reportDecks(stdout, stderr io.Writer, preview blanks.Preview) (err error) {
	warnings, total := preview.Warnings, preview.Warned
	for _, deck := range preview.Decks {
		_, failed := fmt.Fprintf(stdout, "  Deck “%s”: %s, %s\n", printable(deck.Name),
			number.Counted(deck.Outline.Questions, "question"), number.Counted(deck.Outline.Answers, "answer"))
		err, total = errors.Join(err, failed), total+deck.Outline.Unplayable
		for _, finding := range deck.Findings {
			warning := formats.WarningOf(finding)
			warning.Place = deck.Name + ", " + warning.Place
			warnings = append(warnings, warning)
		}
	}
	if unlisted := total - len(warnings); unlisted > 0 {
		warnings = append(warnings, formats.Warning{Message: fmt.Sprintf("“parlor deck check” lists %d more.", unlisted)})
	}
	return errors.Join(err, printWarnings(stderr, warnings))
}
