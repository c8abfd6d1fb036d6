import { useSignalEffect } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../connection/api";
import type { Naming, Offer } from "../../connection/protocol.gen";
import { inform, notify } from "../../ui/notices";
import { mediaTaker } from "../editor/media";
import { useDesktopEvents, useWindowEvent } from "../events";
import { useFetched } from "../fetched";
import type { Imported } from "../library/listing";
import { type Session, useSession } from "../session";
import { droppedIn, type Folder, formOf } from "./folders";
import { ImportDialog } from "./ImportDialog";
import styles from "./Imports.module.css";
import { chosen, importClipboard, isMedia, meantAs } from "./picker";
import { RefusedFile } from "./RefusedFile";

/** The server refuses a larger file too, but a browser would send all of it before reading the answer. */
const maxFile = 100 * 2 ** 20;
const progressEvery = 400;

interface Props {
  /** Set during a game, whose keys a preview would take, on a screen that the room may be watching. */
  deferred: boolean;
  onImported(document: Imported): void;
}

/** Takes files that are dropped, picked or pasted, and shows each for a yes or a no. */
export function Imports({ deferred, onImported }: Props) {
  const session = useSession();
  const [downloading, setDownloading] = useState(false);
  const [offers, refresh] = useFetched<Offer[]>("/api/imports", downloading ? progressEvery : undefined);
  const [reading, setReading] = useState<string>();
  const uploads = useRef(Promise.resolve());
  const declined = useRef<string>();
  useDesktopEvents({ imports: refresh });
  useWindowEvent<DragEvent>("drop", ({ dataTransfer }) => {
    // On Linux the window's list is empty, and the app hears of the files itself.
    if (dataTransfer?.files.length) chosen.value = droppedIn(dataTransfer);
  });
  useWindowEvent<ClipboardEvent>("paste", ({ clipboardData }) => {
    const taken = deferred || mediaTaker.value || document.querySelector("dialog[open], input:focus, textarea:focus");
    if (clipboardData && !taken) importClipboard(clipboardData);
  });

  useSignalEffect(() => {
    const files = chosen.value;
    if (files.length > 0) uploads.current = uploads.current.then(() => upload(files));
  });

  async function upload(files: (File | Folder)[]) {
    // Media go last, since the server gives them to the boards that already wait.
    for (const file of [...files.filter((file) => !isMedia(file)), ...files.filter(isMedia)]) {
      setReading(file.name);
      await send(session, file).catch((error) => notify(messageOf(error)));
    }
    await refresh();
    setReading(undefined);
  }

  const waiting = offers?.length ?? 0;
  useEffect(() => {
    if (deferred && waiting > 0) inform("Your file is waiting. Go back to the library to import it.");
  }, [deferred, waiting]);

  // An open editor takes the media that come without a board.
  const take = mediaTaker.value;
  const loose = take && offers?.find((offer) => offer.media)?.id;
  useEffect(() => {
    if (loose) void mediaTaker.peek()?.(loose).then(refresh);
  }, [loose, refresh]);

  const offer = deferred ? undefined : offers?.find((offer) => !(take && offer.media));
  useEffect(() => setDownloading(offer?.downloading !== undefined), [offer]);

  // A refused file that has been mended and dropped again must not wait behind its own refusal.
  const mended = offer?.problem && offers?.slice(1).some((later) => later.fileName === offer.fileName);
  const outdated = mended ? offer.id : undefined;
  useEffect(() => {
    if (outdated) void session.attempt("DELETE", `/api/imports/${outdated}`).then(refresh);
  }, [outdated, session, refresh]);

  if (!offer) {
    return reading === undefined ? null : (
      <p class={styles.reading} role="status">
        Reading {reading}…
      </p>
    );
  }

  const path = `/api/imports/${offer.id}`;
  const decline = () => {
    declined.current = offer.id;
    return session.attempt("DELETE", path).then(refresh);
  };
  const accept = async (naming: Naming) => {
    try {
      await session.call("POST", path, naming);
      await refresh();
      onImported({ id: naming.replace ?? offer.id, kind: offer.kind ?? "" });
    } catch (error) {
      // Cancelling an import that waits for its downloads makes it fail, which is no news.
      if (declined.current !== offer.id) notify(messageOf(error));
      await refresh();
    }
  };
  return offer.preview || offer.kinds ? (
    <ImportDialog
      key={offer.id}
      offer={offer}
      adding={reading}
      onChoose={(choices) => session.attempt("PUT", path, { choices }).then(refresh)}
      onStopDownloads={() => session.attempt("DELETE", `${path}/downloads`).then(refresh)}
      onAccept={accept}
      onDecline={decline}
    />
  ) : (
    <RefusedFile key={offer.id} offer={offer} onClose={decline} />
  );
}

async function send(session: Session, file: File | Folder): Promise<void> {
  const { form, size } = file instanceof File ? { form: undefined, size: file.size } : await formOf(file);
  if (size > maxFile) return notify(`${file.name} is larger than 100 MB, which is the most that Parlor imports.`);
  const offers = await session.call<Offer[]>(
    "POST",
    `/api/imports?name=${encodeURIComponent(file.name)}`,
    form ?? file,
  );
  const [offer, kind] = [offers.at(-1), meantAs.get(file)];
  if (kind && offer?.kinds && offer.kind !== kind) {
    await session.call("PUT", `/api/imports/${offer.id}`, { choices: { kind } });
  }
}
