/** Kept in the page, because WebKit may collect a loose input while its dialog is open, and lose the choice. */
let input: HTMLInputElement | undefined;

/** Asks for files with the browser's dialog. Nothing happens if that is cancelled. */
export function chooseFiles(
  wanted: { accept?: string; multiple?: boolean },
  onFiles: (...files: [File, ...File[]]) => void,
): void {
  input?.remove();
  const field = Object.assign(document.createElement("input"), { type: "file", hidden: true, ...wanted });
  field.onchange = () => {
    const [first, ...others] = field.files ?? [];
    if (first) onFiles(first, ...others);
  };
  input = document.body.appendChild(field);
  field.click();
}
