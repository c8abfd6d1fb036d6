package cli

import (
	"errors"
	"math/rand/v2"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"parlor/app/bot"
	"parlor/backend/games/heist/protocol"
	"parlor/backend/games/heist/sleuth"
)

func botCommand() *cobra.Command {
	var plan bot.Plan
	var create bool
	var strength string
	cmd := &cobra.Command{
		Use:   "bot [CODE]",
		Short: "Play one game of Heist over SSH",
		Example: "  parlor bot --create --name ALF --auto-start\n" +
			"  parlor bot CODE --name BRV",
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			wits := sleuth.Bots[sleuth.Strength(strength)]
			switch {
			case wits == nil:
				return errors.New("--strength is easy, medium or hard")
			case create == (len(args) == 1):
				return errors.New("give either a room's code or --create")
			case !create:
				plan.Code = args[0]
			}
			interrupted, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			player := &protocol.Bot{Wits: wits, Lot: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))}
			return bot.Play(interrupted, plan, player, cmd.OutOrStdout())
		},
	}
	addr, _ := sshAddrFromEnv()
	flags := cmd.Flags()
	flags.StringVar(&plan.Addr, "ssh-addr", addr, "connect to `HOST:PORT`; the default follows $HOST and $PORT")
	flags.StringVar(&plan.Name, "name", "BOT", "play under this `NAME` of three letters or digits")
	flags.BoolVar(&create, "create", false, "open a room, and print its code")
	flags.BoolVar(&plan.AutoStart, "auto-start", false, "start the game once three have joined")
	flags.StringVar(&strength, "strength", string(sleuth.Hard), "play at this `LEVEL`: easy, medium or hard")
	return cmd
}
