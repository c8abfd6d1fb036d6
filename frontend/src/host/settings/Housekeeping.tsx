import { useEffect } from "preact/hooks";
import { dialog, openDialog } from "../dialogs";
import { useDesktopEvents } from "../events";
import { useSession } from "../session";
import { backUp, greetAfterChange, working } from "./changes";
import { DamageDialog } from "./DamageDialog";
import { RestoreDialog } from "./RestoreDialog";
import { SettingsDialog } from "./SettingsDialog";
import { Working } from "./Working";

/** The owner's dialogs for the app as a whole. The menus open them over any screen. */
export function Housekeeping() {
  const session = useSession();
  useEffect(greetAfterChange, []);
  useDesktopEvents({ settings: openDialog("settings"), restore: openDialog("restore"), backUp: () => backUp(session) });
  return (
    <>
      {dialog.value === "settings" && !working.value && <SettingsDialog />}
      {dialog.value === "restore" ? <RestoreDialog /> : <DamageDialog />}
      <Working />
    </>
  );
}
