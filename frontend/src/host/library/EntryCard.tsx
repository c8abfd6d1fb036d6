import {
  Copy,
  Ellipsis,
  FlaskConical,
  Pencil,
  Play,
  Printer,
  Sparkles,
  TextCursorInput,
  Trash2,
  Upload,
} from "lucide-preact";
import type { Entry } from "../../connection/protocol.gen";
import { partsOf, shelfOf } from "../../games/shelves";
import { useModule } from "../../ui/lazy";
import { markOf } from "../assistants/access";
import { Button } from "../controls/Button";
import { Menu, type MenuItem } from "../controls/Menu";
import styles from "./EntryCard.module.css";
import { FoundLine } from "./FoundLine";
import { Thumbnail } from "./Thumbnail";

type Action = "play" | "edit" | "rehearse" | "rename" | "duplicate" | "export" | "print" | "access" | "remove";
export type EntryActions = Record<Action, (entry: Entry) => unknown>;

interface Props {
  entry: Entry;
  /** The search that found it. */
  query: string;
  actions: EntryActions;
}

export function EntryCard({ entry, query, actions }: Props) {
  const { kind, name, outline, match, opening } = entry;
  const mark = markOf(opening);
  const game = useModule(partsOf(kind));
  const { printout, outing } = shelfOf(kind);
  const does = (action: Action) => ({ disabled: !outline, onChoose: () => actions[action](entry) });
  const items: MenuItem[] = [
    { label: "Edit", icon: <Pencil />, ...does("edit") },
    ...(outing ? [] : [{ label: "Rehearse", icon: <FlaskConical />, ...does("rehearse") }]),
    { label: "Rename", icon: <TextCursorInput />, ...does("rename"), apart: true },
    { label: "Duplicate", icon: <Copy />, ...does("duplicate") },
    { label: "Export", icon: <Upload />, ...does("export") },
    ...(printout ? [{ label: printout, icon: <Printer />, ...does("print") }] : []),
    { label: "Access", icon: <Sparkles />, ...does("access") },
    { label: "Delete", icon: <Trash2 />, ...does("remove"), disabled: false, danger: true, apart: true },
  ];

  return (
    <li class={styles.card}>
      <button
        type="button"
        class={styles.edit}
        aria-label={`Edit ${name}`}
        disabled={!outline}
        onClick={() => actions.edit(entry)}
      >
        <Thumbnail entry={entry} />
        <b dir="auto" title={name}>
          {name}
        </b>
      </button>
      <div class={styles.actions}>
        <Button
          look="primary"
          class={styles.play}
          data-play
          aria-label={`Play ${name}`}
          disabled={!outline}
          onClick={() => actions.play(entry)}
        >
          <Play fill="currentColor" /> Play
        </Button>
        <Menu label={`More for ${name}`} items={items}>
          <Ellipsis />
        </Menu>
      </div>
      <p class={styles.facts}>
        <span>{outline ? game?.describe(outline) : "This Parlor cannot read it"}</span>
        {game && outline ? <game.CoverStatus outline={outline} /> : null}
      </p>
      {mark && (
        <p class={styles.mark} title={mark}>
          <Sparkles /> {opening?.madeBy ? "Created" : "Changed"} by <bdi>{opening?.madeBy ?? opening?.changedBy}</bdi>
        </p>
      )}
      {match && <FoundLine line={match} query={query} />}
    </li>
  );
}
