//go:build window

package window

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"
)

const atspi = "org.a11y.atspi."

// role is a kind of element, by its number in AT-SPI.
type role uint32

const (
	anyRole       role = 0
	roleMenuBar   role = 34
	roleButton    role = 43
	roleRadio     role = 44
	roleGTKField  role = 61
	rolePageField role = 79
)

// Bits of an element's state.
const (
	stateEnabled = 1 << 8
	stateFocused = 1 << 12
	stateVisible = 1 << 30
)

// screenReader reads windows through the accessibility bus, web page and all. It is how the tests know that a page is
// ready for the next key: nothing can drive the web view from outside, and pixels change with every restyling.
type screenReader struct {
	bus *dbus.Conn
}

// address is where an element is on the bus.
type address struct {
	Owner string
	Path  dbus.ObjectPath
}

// element is a widget, or a part of a page.
type element struct {
	address
	role  role
	label string // its name, or else its text
	state uint32
}

func newScreenReader(t *testing.T, busAddress string) *screenReader {
	bus, err := dbus.Connect(busAddress)
	must(t, err)
	t.Cleanup(func() { bus.Close() })
	r := &screenReader{bus: bus}
	// The bus starts the registry of programs on demand, and the registry has to be told where the bus is.
	must(t, bus.BusObject().Call("org.freedesktop.DBus.UpdateActivationEnvironment", 0,
		map[string]string{"AT_SPI_BUS_ADDRESS": busAddress}).Err)
	// Programs keep quiet until someone listens.
	registry := address{atspi + "Registry", "/org/a11y/atspi/registry"}
	must(t, r.call(registry, atspi+"Registry.RegisterEvent", "object:state-changed:focused").Err)
	return r
}

func (r *screenReader) call(to address, method string, args ...any) *dbus.Call {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	return r.bus.Object(to.Owner, to.Path).CallWithContext(ctx, method, 0, args...)
}

// read returns the visible elements of a process. Any that vanish while it reads are left out.
func (r *screenReader) read(pid int) []element {
	var elements []element
	for _, program := range r.children(address{atspi + "Registry", "/org/a11y/atspi/accessible/root"}) {
		var owner uint32
		err := r.bus.BusObject().Call("org.freedesktop.DBus.GetConnectionUnixProcessID", 0, program.Owner).Store(&owner)
		if err == nil && int(owner) == pid {
			elements = r.appendBelow(elements, program)
		}
	}
	return elements
}

func (r *screenReader) appendBelow(elements []element, parent address) []element {
	for _, child := range r.children(parent) {
		e := r.describe(child)
		if e.state&stateVisible != 0 {
			elements = append(elements, e)
		}
		if e.role != roleMenuBar { // the items of closed menus count as visible
			elements = r.appendBelow(elements, child)
		}
	}
	return elements
}

// children asks for them one by one, because GetChildren does not cross into the web view's process.
func (r *screenReader) children(parent address) (children []address) {
	var count int32
	_ = r.property(parent, "ChildCount").Store(&count)
	for i := range count {
		var child address
		if r.call(parent, atspi+"Accessible.GetChildAtIndex", i).Store(&child) == nil {
			children = append(children, child)
		}
	}
	return children
}

func (r *screenReader) property(of address, name string) *dbus.Call {
	return r.call(of, "org.freedesktop.DBus.Properties.Get", atspi+"Accessible", name)
}

func (r *screenReader) describe(at address) element {
	e := element{address: at}
	var state []uint32
	if r.call(at, atspi+"Accessible.GetState").Store(&state) == nil && len(state) > 0 {
		e.state = state[0]
	}
	_ = r.call(at, atspi+"Accessible.GetRole").Store(&e.role)
	_ = r.property(at, "Name").Store(&e.label)
	var interfaces []string
	_ = r.call(at, atspi+"Accessible.GetInterfaces").Store(&interfaces)
	if e.label == "" && slices.Contains(interfaces, atspi+"Text") {
		_ = r.call(at, atspi+"Text.GetText", int32(0), int32(-1)).Store(&e.label)
	}
	return e
}

// sight is something to look for: an element's role, and a pattern for its label.
type sight struct {
	role  role
	label string
}

func (s sight) matches(e element) bool {
	return (s.role == anyRole || s.role == e.role) && regexp.MustCompile(s.label).MatchString(e.label)
}

// find waits for an element in that state, in any window of the frame's process.
func (f frame) find(s sight, state uint32) (found element) {
	f.t.Helper()
	waitFor(f.t, func() error {
		var seen strings.Builder
		for _, e := range f.reader.read(f.pid) {
			if s.matches(e) && e.state&state == state {
				found = e
				return nil
			}
			fmt.Fprintf(&seen, "\nrole %d %q focused=%v", e.role, e.label, e.state&stateFocused != 0)
		}
		return fmt.Errorf("%v shows no %+v in state %#x, only:%s", f, s, state, &seen)
	})
	return found
}

func (f frame) wantShown(s sight) {
	f.t.Helper()
	f.find(s, stateVisible)
}

func (f frame) wantFocusOn(s sight) {
	f.t.Helper()
	f.find(s, stateFocused)
}

func (f frame) wantHidden(s sight) {
	f.t.Helper()
	waitFor(f.t, func() error {
		if slices.ContainsFunc(f.reader.read(f.pid), s.matches) {
			return fmt.Errorf("%v still shows %+v", f, s)
		}
		return nil
	})
}

// choose presses a button, wherever the focus is.
func (f frame) choose(s sight) {
	f.t.Helper()
	must(f.t, f.reader.call(f.find(s, stateEnabled).address, atspi+"Action.DoAction", int32(0)).Err)
}

// chooseFromMenu picks the item of the menu bar that starts with those words.
func (f frame) chooseFromMenu(words string) {
	f.t.Helper()
	for _, item := range f.reader.appendBelow(nil, f.find(menuBar, stateVisible).address) {
		if strings.HasPrefix(item.label, words) {
			must(f.t, f.reader.call(item.address, atspi+"Action.DoAction", int32(0)).Err)
			return
		}
	}
	f.t.Fatalf("%v has no menu item %q", f, words)
}

// focus puts the cursor in a field.
func (f frame) focus(s sight) {
	f.t.Helper()
	must(f.t, f.reader.call(f.find(s, stateEnabled).address, atspi+"Component.GrabFocus").Err)
	f.wantFocusOn(s)
}

// fill sets the text of the focused GTK field all at once. Typing would race with the field's own completions.
func (f frame) fill(s sight, text string) {
	f.t.Helper()
	must(f.t, f.reader.call(f.find(s, stateFocused).address, atspi+"EditableText.SetTextContents", text).Err)
}
