package placement

import (
	"image"
	"slices"
)

// Monitors is the part of the desktop that each monitor shows. Two that overlap are mirrored.
type Monitors []image.Rectangle

// grip is the point of a window, from its corner, that must be on a monitor for its title bar to be dragged.
var grip = image.Pt(100, 20)

// Distinct counts the monitors, taking mirrored ones as one.
func (m Monitors) Distinct() int {
	count := 0
	for i, monitor := range m {
		if !slices.ContainsFunc(m[:i], monitor.Overlaps) {
			count++
		}
	}
	return count
}

// Other returns the index of a monitor that shows nothing of the one taken.
func (m Monitors) Other(taken int) (index int, ok bool) {
	if taken < 0 || taken >= len(m) {
		return 0, false // it has been unplugged since
	}
	index = slices.IndexFunc(m, func(monitor image.Rectangle) bool { return !monitor.Overlaps(m[taken]) })
	return index, index >= 0
}

// Show reports whether a window with that top left corner would be within reach.
func (m Monitors) Show(corner image.Point) bool {
	return slices.ContainsFunc(m, corner.Add(grip).In)
}

// StepsOff returns the offsets from a monitor's corner that put a window just outside it: to the right, to the left,
// above and below. It is for finding the neighbours of a monitor when their positions are not known.
func StepsOff(monitor, window image.Point) []image.Point {
	centred := monitor.Sub(window).Div(2)
	return []image.Point{
		{X: monitor.X, Y: centred.Y},
		{X: -window.X, Y: centred.Y},
		{X: centred.X, Y: -window.Y},
		{X: centred.X, Y: monitor.Y},
	}
}
