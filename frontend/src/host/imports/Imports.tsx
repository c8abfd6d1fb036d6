import { useSignalEffect } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Offer } from "../../connection/protocol.gen";
import { notify } from "../../ui/notices";
import { useDesktopEvents, useWindowEvent } from "../events";
import { useFetched } from "../fetched";
import { useSession } from "../session";
import { ImportDialog } from "./ImportDialog";
import styles from "./Imports.module.css";
import { chosen } from "./picker";
import { RefusedFile } from "./RefusedFile";

/** The server refuses a larger file too, but a browser would send all of it before reading the answer. */
const maxFile = 100 * 2 ** 20;

interface Props {
  /** Set during a game, whose keys a preview would take, on a screen that the room may be watching. */
  deferred: boolean;
  onImported(id: string): void;
}

/** Takes files that are dropped or picked, and shows each for a yes or a no. */
export function Imports({ deferred, onImported }: Props) {
  const session = useSession();
  const [offers, refresh] = useFetched<Offer[]>("/api/imports");
  const [reading, setReading] = useState<string>();
  useDesktopEvents({ imports: refresh });
  useWindowEvent<DragEvent>("drop", ({ dataTransfer }) => {
    // On Linux the window's list is empty, and the app hears of the files itself.
    if (dataTransfer?.files.length) chosen.value = [...dataTransfer.files];
  });

  useSignalEffect(() => void upload(chosen.value));

  async function upload(files: File[]) {
    if (files.length === 0) return;
    for (const file of files) {
      setReading(file.name);
      if (file.size > maxFile) notify(`${file.name} is larger than 100 MB, which is the most that Parlor imports.`);
      else await session.attempt("POST", `/api/imports?name=${encodeURIComponent(file.name)}`, file);
    }
    setReading(undefined);
    await refresh();
  }

  const waiting = offers?.length ?? 0;
  useEffect(() => {
    if (deferred && waiting > 0) notify("Your file is waiting. Go back to the library to import it.");
  }, [deferred, waiting]);

  const offer = deferred ? undefined : offers?.[0];
  if (!offer) {
    return reading === undefined ? null : (
      <p class={styles.reading} role="status">
        Reading {reading}…
      </p>
    );
  }

  const path = `/api/imports/${offer.id}`;
  const decline = () => session.attempt("DELETE", path).then(refresh);
  const accept = async (name: string) => {
    const accepted = await session.attempt("POST", path, { name });
    await refresh();
    if (accepted) onImported(offer.id);
  };
  return offer.problem ? (
    <RefusedFile key={offer.id} offer={offer} onClose={decline} />
  ) : (
    <ImportDialog key={offer.id} offer={offer} onAccept={accept} onDecline={decline} />
  );
}
