import { Archive, ArchiveRestore, FileUp } from "lucide-preact";
import type { Backup, Backups } from "../../connection/protocol.gen";
import { chooseFiles } from "../chooseFiles";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { ask } from "../controls/Question";
import { Section } from "../controls/Section";
import { closeDialog } from "../dialogs";
import { useFetched } from "../fetched";
import { dateAndTime } from "../library/ago";
import { useSession } from "../session";
import { restore } from "./changes";
import { Item } from "./Item";

const occasions: Record<Backup["occasion"], string> = {
  daily: "Daily backup",
  format: "Before Parlor was updated",
  replaced: "Before a backup was restored",
  undamaged: "The last before the data was damaged",
};

export function RestoreDialog() {
  const session = useSession();
  const [backups] = useFetched<Backups>("/api/backups");

  async function confirm(backup: File | string, name: string) {
    const text =
      "It takes the place of all your boards, games and settings, and a game that is under way stops. " +
      "What you have now is kept as an automatic backup, so you can go back.";
    if (await ask({ title: `Restore ${name}?`, text, yes: "Restore", danger: true })) await restore(session, backup);
  }

  return (
    <Dialog title="Restore a backup" icon={<ArchiveRestore />} width={560} onClose={closeDialog}>
      <Section title="From a file">
        <ul>
          <Item icon={<FileUp />} title="A backup of everything" detail="From this computer or another">
            <Button onClick={() => chooseFiles({}, (file) => confirm(file, `“${file.name}”`))}>Choose a file…</Button>
          </Item>
        </ul>
      </Section>
      <Section title="Automatic backups">
        {backups?.automatic.length === 0 && <p>None yet. Parlor makes one each day that you use it.</p>}
        <ul>
          {backups?.automatic.map(({ name, occasion, madeAt }) => (
            <Item key={name} icon={<Archive />} title={dateAndTime(madeAt)} detail={occasions[occasion]}>
              <Button onClick={() => confirm(name, `the backup of ${dateAndTime(madeAt)}`)}>Restore</Button>
            </Item>
          ))}
        </ul>
      </Section>
    </Dialog>
  );
}
