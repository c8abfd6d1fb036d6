import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Tip } from "../controls/Tip";
import { failure, working } from "./changes";

/** Says that the data is being changed, and why if that fails. */
export function Working() {
  if (!working.value) return null;
  const close = () => {
    working.value = failure.value = undefined;
  };
  if (!failure.value) {
    return (
      <Dialog title={`${working.value}…`} onClose={() => undefined}>
        <p role="status">With many videos this takes a few minutes. Leave Parlor open.</p>
      </Dialog>
    );
  }
  const footer = (
    <Button big look="primary" data-focus onClick={close}>
      OK
    </Button>
  );
  return (
    <Dialog key="failed" title={`${working.value} failed`} footer={footer} onClose={close}>
      <Tip tone="bad">{failure.value}</Tip>
    </Dialog>
  );
}
