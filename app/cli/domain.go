package cli

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"parlor/backend/outdoors"
	"parlor/backend/server"
)

func addDomainFlags(cmd *cobra.Command, domain *outdoors.Domain) {
	flags := cmd.Flags()
	flags.StringVar(&domain.Name, "domain", "",
		"serve the internet at https://`NAME`, with a certificate from Let's Encrypt, whose terms you thereby accept")
	flags.StringVar(&domain.Addr, "https-addr", "", "listen for the domain's port 443 at `HOST:PORT` (default :443)")
	flags.StringVar(&domain.Authority, "acme", "", "get the domain's certificate from the ACME directory at this `URL`")
}

// reportDomain says when there is a certificate, and until then why there is none.
func reportDomain(ctx context.Context, out io.Writer, srv *server.Server) {
	for told := ""; ctx.Err() == nil; time.Sleep(250 * time.Millisecond) {
		switch state := srv.Outdoors(); {
		case state.Stage == outdoors.Checking || state.Stage == outdoors.Reached:
			fmt.Fprintln(out, "parlor: has its certificate for", state.Public)
			return
		case state.Trouble != told && state.Trouble != "":
			told = state.Trouble
			fmt.Fprintf(out, "parlor: %s (trying again; the name's port 443 must lead to this computer)\n", told)
		}
	}
}
