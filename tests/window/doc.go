// Package window tests the real desktop binary as a host would use it, on an X server of its own with two monitors.
//
// The tests act with the mouse and the keyboard, and observe as a person or a screen reader does: through the window
// manager, the pixels and the accessibility tree. The binary holds nothing that is there for their sake.
//
// They are behind the "window" build tag. Run them with build/test-window.
package window
