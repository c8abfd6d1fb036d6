// What Parlor needs from GTK and Wails does not offer. All but parlor_schedule must be called on GTK's thread.

#include <gtk/gtk.h>
#include <stdint.h>

// Has GTK's thread call parlorRunScheduled(call).
void parlor_schedule(uintptr_t call);

// Returns Wails' window.
GtkWindow *parlor_window(void);

void parlor_show_menus(gboolean show);
void parlor_raise(void);
void parlor_set_navigation_policy(void);

// Shows an error, and returns once it has been closed. It needs no window.
void parlor_alert(const char *title, const char *text);
