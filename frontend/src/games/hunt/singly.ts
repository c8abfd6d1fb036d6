/** For a button that appears where another was: it leaves the second half of a double click alone. */
export const singly = (act: () => unknown) => (event: MouseEvent) => event.detail < 2 && act();
