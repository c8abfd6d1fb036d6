import { AudioLines, Plus } from "lucide-preact";
import { chooseFiles } from "../../../host/chooseFiles";
import { useSession } from "../../../host/session";
import { useEditing } from "./editing";
import styles from "./editor.module.css";
import { addPicture } from "./uploads";

interface Props {
  label: string;
  /** It picks a recording instead. */
  sound?: boolean;
  bound: { value?: string; set(name: string): void };
}

/** Picks one of the hunt's pictures by its thumbnail, or uploads another. */
export function PicturePicker({ label, sound = false, bound: { value = "", set } }: Props) {
  const session = useSession();
  const { draft, hunt } = useEditing();
  const upload = () =>
    chooseFiles({ accept: sound ? "audio/*" : "image/jpeg,image/png" }, async (file) => {
      const name = await addPicture(session, draft, file);
      if (name) set(name);
    });
  return (
    <fieldset class={styles.field} style={{ border: 0 }} aria-label={label}>
      <b>{label}</b>
      <div class={styles.picker}>
        <button type="button" aria-pressed={value === ""} onClick={() => set("")}>
          <span class={styles.thumb}>None</span>
        </button>
        {hunt.pictures
          ?.filter((picture) => !!picture.sound === sound)
          .map(({ name, media }) => (
            <button key={name} type="button" title={name} aria-pressed={value === name} onClick={() => set(name)}>
              {sound ? (
                <span class={styles.thumb}>
                  <AudioLines /> {name.slice(0, 12)}
                </span>
              ) : (
                <img class={styles.thumb} src={draft.media.value[media]} alt={name} />
              )}
            </button>
          ))}
        <button type="button" onClick={upload}>
          <span class={styles.thumb}>
            <Plus /> Upload…
          </span>
        </button>
      </div>
    </fieldset>
  );
}
