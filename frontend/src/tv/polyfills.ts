// Preact's signals schedule their updates with this, and Chromium 68 has none.
window.queueMicrotask ??= (task) => void Promise.resolve().then(task);
