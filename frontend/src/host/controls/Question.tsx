import { signal } from "@preact/signals";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

export interface Asked {
  title: string;
  text: string;
  /** The words on the buttons. Closing the dialog is neither answer. */
  yes: string;
  no?: string;
  /** Marks a yes that cannot be undone, and keeps a stray Space or Enter from giving it. */
  danger?: boolean;
}

const asked = signal<(Asked & { answer(yes?: boolean): void }) | undefined>(undefined);

/** Asks the host a question, and resolves to their answer. */
export function ask(question: Asked, until?: AbortSignal): Promise<boolean | undefined> {
  asked.peek()?.answer();
  return new Promise((resolve) => {
    const withdraw = () => answer();
    function answer(yes?: boolean) {
      until?.removeEventListener("abort", withdraw);
      asked.value = undefined;
      resolve(yes);
    }
    until?.addEventListener("abort", withdraw);
    asked.value = { ...question, answer };
  });
}

/** Where {@link ask} appears. */
export function Question() {
  if (!asked.value) return null;
  const { title, text, yes, no = "Cancel", danger, answer } = asked.value;
  const footer = (
    <>
      <Button big data-focus={danger || undefined} onClick={() => answer(false)}>
        {no}
      </Button>
      <Button big data-focus look={danger ? "danger" : "primary"} onClick={() => answer(true)}>
        {yes}
      </Button>
    </>
  );
  return (
    <Dialog key={title} title={title} footer={footer} onClose={() => answer()}>
      <p>{text}</p>
    </Dialog>
  );
}
