// The TV window's keys. They go to the shell rather than to the page, whose Fullscreen API cannot undo a full screen
// that the shell began, and on Windows fills only the window.
(() => {
  if (window.parlorKeysInstalled) return;
  window.parlorKeysInstalled = true;

  const commandFor = (event) => {
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) return key === "w" || key === "q" ? "close" : null;
    if (key === "escape") return "leaveFullscreen";
    const typing = event.target.matches?.("input, textarea");
    return key === "f11" || (key === "f" && !event.altKey && !typing) ? "toggleFullscreen" : null;
  };

  // Wails' runtime exists only on its own pages, so this writes what its EventsEmit would.
  const shell = window.chrome?.webview ?? window.webkit.messageHandlers.external;
  const emit = (name) => shell.postMessage(`EE${JSON.stringify({ name, data: [] })}`);

  window.addEventListener(
    "keydown",
    (event) => {
      const command = commandFor(event);
      if (!command) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if (!event.repeat) emit(command);
    },
    { capture: true },
  );
})();
