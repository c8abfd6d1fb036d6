//go:build desktop

#include "native_linux.h"

#include <webkit2/webkit2.h>
#ifdef GDK_WINDOWING_X11
#include <gdk/gdkx.h>
#endif

#include "_cgo_export.h"

static gboolean run_scheduled(gpointer call) {
  parlorRunScheduled((uintptr_t)call);
  return G_SOURCE_REMOVE;
}

void parlor_schedule(uintptr_t call) { g_idle_add(run_scheduled, (gpointer)call); }

// Returns the first widget of that type in or below any of the widgets, and frees the list.
static GtkWidget *find_among(GList *widgets, GType type) {
  GtkWidget *found = NULL;
  for (GList *each = widgets; each != NULL && found == NULL; each = each->next) {
    if (G_TYPE_CHECK_INSTANCE_TYPE(each->data, type)) {
      found = each->data;
    } else if (GTK_IS_CONTAINER(each->data)) {
      found = find_among(gtk_container_get_children(each->data), type);
    }
  }
  g_list_free(widgets);
  return found;
}

// Wails keeps its widgets to itself, but the process has only one web view and one menu bar.
static GtkWidget *find(GType type) { return find_among(gtk_window_list_toplevels(), type); }

GtkWindow *parlor_window(void) { return GTK_WINDOW(gtk_widget_get_toplevel(find(WEBKIT_TYPE_WEB_VIEW))); }

void parlor_show_menus(gboolean show) { gtk_widget_set_visible(find(GTK_TYPE_MENU_BAR), show); }

// A window manager gives the keyboard only to a request that is newer than the user's last action elsewhere.
void parlor_raise(void) {
  GtkWindow *window = parlor_window();
  guint32 now = GDK_CURRENT_TIME;
#ifdef GDK_WINDOWING_X11
  GdkWindow *surface = gtk_widget_get_window(GTK_WIDGET(window));
  if (GDK_IS_X11_WINDOW(surface)) {
    now = gdk_x11_get_server_time(surface);
  }
#endif
  gtk_window_present_with_time(window, now);
}

static gboolean decide_policy(WebKitWebView *view, WebKitPolicyDecision *decision, WebKitPolicyDecisionType type,
                              gpointer unused) {
  if (type != WEBKIT_POLICY_DECISION_TYPE_NAVIGATION_ACTION) {
    return FALSE;
  }
  WebKitNavigationAction *action =
      webkit_navigation_policy_decision_get_navigation_action(WEBKIT_NAVIGATION_POLICY_DECISION(decision));
  if (g_str_has_prefix(webkit_uri_request_get_uri(webkit_navigation_action_get_request(action)), "file:")) {
    webkit_policy_decision_ignore(decision);
    return TRUE;
  }
  WebKitWebsitePolicies *policies = webkit_website_policies_new_with_policies("autoplay", WEBKIT_AUTOPLAY_ALLOW, NULL);
  webkit_policy_decision_use_with_policies(decision, policies);
  g_object_unref(policies);
  return TRUE;
}

void parlor_set_navigation_policy(void) {
  g_signal_connect(find(WEBKIT_TYPE_WEB_VIEW), "decide-policy", G_CALLBACK(decide_policy), NULL);
}

void parlor_alert(const char *title, const char *text) {
  GtkWidget *dialog = gtk_message_dialog_new(NULL, 0, GTK_MESSAGE_ERROR, GTK_BUTTONS_CLOSE, "%s", title);
  gchar *valid = g_utf8_make_valid(text, -1); // A path need not be UTF-8.
  gtk_message_dialog_format_secondary_text(GTK_MESSAGE_DIALOG(dialog), "%s", valid);
  g_free(valid);
  gtk_window_set_title(GTK_WINDOW(dialog), title);
  gtk_window_set_position(GTK_WINDOW(dialog), GTK_WIN_POS_CENTER);
  gtk_window_set_skip_taskbar_hint(GTK_WINDOW(dialog), FALSE);
  gtk_dialog_run(GTK_DIALOG(dialog));
  gtk_widget_destroy(dialog);
}
