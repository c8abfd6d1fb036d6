import { SlidersHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { Dialog } from "../../../host/controls/Dialog";
import type { Running } from "./running";
import { SettingsFields } from "./SettingsFields";

/** The settings of this one game. The board keeps its own. */
export function SettingsDialog({ quiz: { view, send, open } }: { quiz: Running }) {
  const [settings, setSettings] = useState(view.settings);
  const save = async () => (await send("configure", { settings })) && open();
  const footer = (
    <Button big look="primary" type="submit">
      Save
    </Button>
  );
  return (
    <Dialog
      title="Game settings"
      subtitle="For this game only"
      icon={<SlidersHorizontal />}
      width={800}
      footer={footer}
      onClose={() => open()}
      onSubmit={save}
    >
      <SettingsFields settings={settings} onChange={setSettings} />
    </Dialog>
  );
}
