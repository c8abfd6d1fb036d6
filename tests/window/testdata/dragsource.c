// A window from which one file can be dragged, as from a file manager. It prints how far the drag has come, and ends
// when the drag does.

#include <gtk/gtk.h>

static gboolean was_read;

static void report(const char *stage) {
  puts(stage);
  fflush(stdout);
}

// The target has read the file's address, and has answered that it would take a drop.
static gboolean report_welcome(gpointer drag) {
  if (!was_read || gdk_drag_context_get_selected_action(drag) == 0) {
    return G_SOURCE_CONTINUE;
  }
  report("was welcomed");
  return G_SOURCE_REMOVE;
}

static void begin(GtkWidget *widget, GdkDragContext *drag, gpointer unused) {
  report("began");
  g_timeout_add(20, report_welcome, g_object_ref(drag));
}

static void give(GtkWidget *widget, GdkDragContext *drag, GtkSelectionData *data, guint info, guint time, gpointer uri) {
  gtk_selection_data_set_uris(data, (char *[]){uri, NULL});
  was_read = TRUE;
}

int main(int argc, char **argv) {
  gtk_init(&argc, &argv);
  GtkWidget *window = gtk_window_new(GTK_WINDOW_TOPLEVEL);
  GtkWidget *handle = gtk_event_box_new();
  gtk_window_set_title(GTK_WINDOW(window), "Drag source");
  gtk_container_add(GTK_CONTAINER(window), handle);

  gtk_drag_source_set(handle, GDK_BUTTON1_MASK, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_source_add_uri_targets(handle);
  g_signal_connect(handle, "drag-begin", G_CALLBACK(begin), NULL);
  g_signal_connect(handle, "drag-data-get", G_CALLBACK(give), g_filename_to_uri(argv[1], NULL, NULL));
  g_signal_connect(handle, "drag-end", G_CALLBACK(gtk_main_quit), NULL);

  gtk_widget_show_all(window);
  gtk_main();
  return 0;
}
