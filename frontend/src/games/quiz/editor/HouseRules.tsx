import { SlidersHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { Dialog } from "../../../host/controls/Dialog";
import { Option } from "../../../host/controls/Option";
import type { Draft } from "../../../host/editor/draft";
import { SettingsFields } from "../host/SettingsFields";
import type { Board } from "../quiz.gen";

/** The board's own settings, with which every game of it starts. */
export function HouseRules({ draft }: { draft: Draft }) {
  const [open, setOpen] = useState(false);
  const { settings, celebrity = false, thirdRound } = draft.body.value as Board;
  const set = (fields: Partial<Board>) => draft.change((board) => Object.assign(board, fields), { field: "rules" });
  const close = () => setOpen(false);
  const footer = (
    <Button big look="primary" type="submit">
      Done
    </Button>
  );
  return (
    <>
      <Button aria-label="House rules" title="House rules" onClick={() => setOpen(true)}>
        <SlidersHorizontal /> <span>House rules</span>
      </Button>
      {open && (
        <Dialog
          title="House rules"
          subtitle="Every game of this board starts with them"
          icon={<SlidersHorizontal />}
          width={800}
          footer={footer}
          onClose={close}
          onSubmit={close}
        >
          <SettingsFields settings={settings} onChange={(changed) => set({ settings: changed })} />
          {thirdRound && (
            <Option
              label="Values start at 100, and double each round"
              hint="Otherwise they start at 200, 400 and 600."
              checked={celebrity}
              onChange={(on) => set({ celebrity: on })}
            />
          )}
        </Dialog>
      )}
    </>
  );
}
