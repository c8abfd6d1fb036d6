package main

import (
	"fmt"
	"math"
	"slices"
	"time"
)

// figure is a measurement, as it is printed beside its target.
type figure struct {
	name  string
	value float64
	// format writes the value with its unit.
	format string
}

func (f figure) atMost(target float64)  { f.report("≤", target, f.value <= target) }
func (f figure) atLeast(target float64) { f.report("≥", target, f.value >= target) }

func (f figure) report(relation string, target float64, met bool) {
	verdict := "MISSED"
	if met {
		verdict = "met"
	}
	fmt.Printf("%-56s %10s   %s %-10s %s\n",
		f.name, fmt.Sprintf(f.format, f.value), relation, fmt.Sprintf(f.format, target), verdict)
}

// note prints what helps to judge the figure above it.
func note(format string, args ...any) { fmt.Printf("    "+format+"\n", args...) }

// percentile is by nearest rank, so it is always one of the samples.
func percentile(samples []float64, p float64) float64 {
	rank := int(math.Ceil(p * float64(len(samples)) / 100))
	return slices.Sorted(slices.Values(samples))[rank-1]
}

func millis(d time.Duration) float64 { return d.Seconds() * 1000 }
