// Parlor hosts a quiz night: a window for the host, a TV for the room, and the guests' phones as buzzers.
package main

import (
	"context"
	"os"

	"parlor/app/cli"
)

func main() {
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdout, os.Stderr))
}
