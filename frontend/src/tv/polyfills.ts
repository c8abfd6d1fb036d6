// Preact's signals schedule their updates with this, and Chromium 68 has none.
window.queueMicrotask ??= (task) => void Promise.resolve().then(task);

// Chromium 68 has the event but not this property, and Preact goes by the property to know the event's name.
if (!("onanimationend" in HTMLElement.prototype)) Object.assign(HTMLElement.prototype, { onanimationend: null });
