import { useState } from "preact/hooks";
import type { Tiles } from "../../../connection/protocol.gen";
import { Button } from "../../../host/controls/Button";
import { Field } from "../../../host/controls/Field";
import { useFetched } from "../../../host/fetched";
import { useSession } from "../../../host/session";
import { useEditing } from "./editing";
import { Card } from "./fields";

/** Where the maps of all hunts get their tiles. */
export function TilesCard() {
  const session = useSession();
  const { draft } = useEditing();
  const [stored] = useFetched<Tiles>("/api/tiles");
  const [typed, setTyped] = useState<Tiles>();
  const tiles = typed ?? stored;
  if (!tiles) return null;

  // A page is told which server it may load tiles from when it is opened.
  async function save() {
    if ((await session.attempt("PUT", "/api/tiles", tiles)) && (await draft.finish())) location.reload();
  }

  return (
    <Card title="Map tiles" aside="For every hunt. Their server sees which area a phone looks at">
      <Field
        label="Tile address, or nothing for no tiles"
        value={tiles.url}
        onValue={(url) => setTyped({ ...tiles, url })}
      />
      <Field label="Credit" value={tiles.credit} onValue={(credit) => setTyped({ ...tiles, credit })}>
        <Button disabled={!typed} onClick={save}>
          Save
        </Button>
      </Field>
    </Card>
  );
}
