// Bench measures what docs/performance.md reports. build/bench builds what it needs, and runs it.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"strings"
)

type benchmark struct {
	name, method string
	run          func(rig) error
}

var benchmarks = []benchmark{
	{"model", modelMethod, raceInModel},
	{"sockets", socketsMethod, raceOverSockets},
	{"command", commandMethod, timeCommands},
	{"hall", hallMethod, playInHalls},
	{"load", loadMethod, weighPhonePage},
	{"launch", launchMethod, timeLaunches},
	{"resume", resumeMethod, timeResuming},
	{"import", importMethod, timeImports},
	{"library", libraryMethod, timeLibrary},
	{"bots", botsMethod, playBots},
	{"trail", trailMethod, timeVisits},
	{"soak", soakMethod, soak},
}

func main() {
	log.SetFlags(0)
	var r rig
	flag.StringVar(&r.server, "server", "", "the headless `binary`")
	flag.StringVar(&r.gauged, "gauged", "", "the `binary` of bench/gauged")
	flag.StringVar(&r.desktop, "desktop", "", "the desktop `binary`")
	flag.StringVar(&r.chromium, "chromium", "", "the `browser`")
	flag.StringVar(&r.scratch, "scratch", "", "a `folder` for data")
	floor := flag.Bool("floor", false, "be the bare server that Parlor is compared with")
	flag.Parse()

	if *floor {
		log.Fatal(serveFloor(r.scratch))
	}
	if err := r.run(flag.Args()); err != nil {
		log.Fatal(err)
	}
}

// run runs the benchmarks with those names, or all of them.
func (r rig) run(names []string) error {
	for _, name := range names {
		if !slices.ContainsFunc(benchmarks, func(b benchmark) bool { return b.name == name }) {
			return fmt.Errorf("there is no benchmark %q; see build/bench --help", name)
		}
	}
	fmt.Printf("%s on %s/%s, %d cores\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	for _, b := range benchmarks {
		if len(names) > 0 && !slices.Contains(names, b.name) {
			continue
		}
		fmt.Printf("\n== %s%s%s\n\n", b.name, machineLoad(), b.method)
		if err := b.run(r); err != nil {
			return fmt.Errorf("%s: %w", b.name, err)
		}
	}
	return nil
}

// machineLoad is empty on a system that does not tell.
func machineLoad() string {
	averages, err := os.ReadFile("/proc/loadavg")
	if err != nil {
		return ""
	}
	lastMinute, _, _ := strings.Cut(string(averages), " ")
	return " (load " + lastMinute + ")"
}
