import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Tip } from "../controls/Tip";
import { working } from "./changes";

/** Says that the data is being changed, and why if that fails. */
export function Working() {
  if (!working.value) return null;
  const { doing, failure } = working.value;
  const close = () => {
    working.value = undefined;
  };
  if (!failure) {
    return (
      <Dialog title={`${doing}…`} onClose={close}>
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
    <Dialog key="failed" title={`${doing} failed`} footer={footer} onClose={close}>
      <Tip tone="bad">{failure}</Tip>
    </Dialog>
  );
}
