// Gauged is the headless Parlor, which also answers each line of its standard input with a reading of its memory.
// That way the Parlor that is released needs no route to tell of it.
package main

import (
	"bufio"
	"context"
	"encoding/json"
	"os"
	"runtime"

	"parlor/app/cli"
)

func main() {
	go func() {
		for asked := bufio.NewScanner(os.Stdin); asked.Scan(); {
			runtime.GC()
			runtime.GC() // What is in a sync.Pool outlives one collection.
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			reading := map[string]int{"heap": int(memory.HeapAlloc), "goroutines": runtime.NumGoroutine()}
			_ = json.NewEncoder(os.Stdout).Encode(reading) // Whoever asked is told by the pipe.
		}
	}()
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdout, os.Stderr))
}
