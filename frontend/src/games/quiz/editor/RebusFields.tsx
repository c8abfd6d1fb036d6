import { ArrowLeft, ImagePlus, Minus, Plus, Type, X } from "lucide-preact";
import { chooseFiles } from "../../../host/chooseFiles";
import { Button } from "../../../host/controls/Button";
import { Row } from "../../../host/controls/Row";
import { hold } from "../../../host/editor/media";
import { onEnter } from "../../../host/keys";
import { notify } from "../../../ui/notices";
import type { RebusTile, Side } from "../quiz.gen";
import { useEditing } from "./editing";
import { editSide, placeKey, type SideName } from "./places";
import styles from "./RebusFields.module.css";

const maxTiles = 12;

/** Without its picture, a rebus is drawn again. */
function withTiles(side: Side, edit: (tiles: RebusTile[]) => void): Side {
  const tiles = [...(side.rebus?.tiles ?? [])];
  edit(tiles);
  return { ...side, media: undefined, rebus: { tiles: tiles.slice(0, maxTiles) } };
}

/** A rebus's row of tiles. */
export function RebusFields({ name, side }: { name: SideName; side: Side }) {
  const editing = useEditing();
  const tiles = side.rebus?.tiles ?? [];
  const full = tiles.length >= maxTiles;
  const change = (edit: (tiles: RebusTile[]) => void, field?: string) =>
    editing.setSide(name, (old) => withTiles(old, edit), { field });

  function add(tile: RebusTile) {
    change((all) => all.push(tile));
    if (tile.text === undefined) editing.focus(`${name}Tile${tiles.length}`);
  }

  /** Enter goes on to a new tile, and from an empty one to the caption. */
  function onTileEnter(index: number) {
    if (index < tiles.length - 1) editing.focus(`${name}Tile${index + 1}`);
    else if (tiles[index]?.text && !full) add({});
    else {
      if (!tiles[index]?.text && index > 0) change((all) => all.pop());
      editing.focus("first");
    }
  }

  async function addPicture(file: File) {
    const { cursor, draft, session } = editing;
    const held = await hold(session, file);
    if (held && held.kind !== "picture") notify("A tile takes a picture, not a sound or a video.");
    if (held?.kind !== "picture") return;
    draft.learn(held);
    const put = (all: RebusTile[]) =>
      all.splice(all.at(-1)?.text || all.at(-1)?.media ? all.length : -1, 1, { media: held.id });
    draft.change((board) => editSide(board, cursor, name, (old) => withTiles(old, put)), { place: placeKey(cursor) });
  }

  return (
    <div class={styles.rebus}>
      <ol>
        {[...tiles.entries()].map(([index, tile]) => (
          <li key={index}>
            {tile.media ? (
              <img src={editing.urlOf(tile)} alt={`Tile ${index + 1}`} />
            ) : (
              <input
                aria-label={`Tile ${index + 1}`}
                data-field={`${name}Tile${index}`}
                placeholder="🐝 or ABC"
                maxLength={40}
                value={tile.text ?? ""}
                onInput={({ currentTarget: { value } }) =>
                  change((all) => all.splice(index, 1, { text: value }), `${name}Tile${index}`)
                }
                onKeyDown={onEnter(() => onTileEnter(index))}
              />
            )}
            <button
              type="button"
              aria-label={`Move tile ${index + 1} left`}
              disabled={index === 0}
              onClick={() => change((all) => all.splice(index - 1, 0, ...all.splice(index, 1)))}
            >
              <ArrowLeft />
            </button>
            <button
              type="button"
              aria-label={`Remove tile ${index + 1}`}
              onClick={() => change((all) => all.splice(index, 1))}
            >
              <X />
            </button>
          </li>
        ))}
      </ol>
      <Row>
        <Button disabled={full} onClick={() => add({})}>
          <Type /> Text
        </Button>
        <Button
          aria-label="Add a picture"
          title="Add a picture"
          disabled={full}
          onClick={() => chooseFiles({ accept: "image/*" }, (file) => editing.draft.during(addPicture(file)))}
        >
          <ImagePlus />
        </Button>
        <Button aria-label="Add a plus" title="Add a plus" disabled={full} onClick={() => add({ text: "+" })}>
          <Plus />
        </Button>
        <Button aria-label="Add a minus" title="Add a minus" disabled={full} onClick={() => add({ text: "−" })}>
          <Minus />
        </Button>
      </Row>
    </div>
  );
}
