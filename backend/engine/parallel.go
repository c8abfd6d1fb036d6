package engine

import (
	"cmp"
	"fmt"
	"runtime"
	"sync"
)

// decodeAll decodes on every core, since JSON is three quarters of the time that a long game takes to load.
// The results keep their order, and the error is that of the first to fail.
func decodeAll[Stored, Value any](stored []Stored, decode func(Stored) (Value, error)) ([]Value, error) {
	cores := runtime.GOMAXPROCS(0)
	values, failures := make([]Value, len(stored)), make([]error, cores)
	var decoding sync.WaitGroup
	for core := range cores {
		decoding.Go(func() {
			for i := core * len(stored) / cores; i < (core+1)*len(stored)/cores; i++ {
				var err error
				if values[i], err = decode(stored[i]); err != nil {
					failures[core] = fmt.Errorf("entry %d: %w", i, err)
					return
				}
			}
		})
	}
	decoding.Wait()
	return values, cmp.Or(failures...)
}
