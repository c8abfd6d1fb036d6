//go:build desktop

package desktop

/*
#include <stdlib.h>
#include "native_linux.h"
*/
import "C"

import "unsafe"

// Alert shows an error in a dialog of the system's, and waits until it is closed. It is for when [Run] has failed
// with a display at hand: Wails has dialogs only once its window is open.
func Alert(title, text string) {
	if Check() != nil {
		return
	}
	heading, body := C.CString(title), C.CString(text)
	defer C.free(unsafe.Pointer(heading))
	defer C.free(unsafe.Pointer(body))
	C.parlor_alert(heading, body)
}
