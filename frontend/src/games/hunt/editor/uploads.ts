import type { Held } from "../../../connection/protocol.gen";
import type { Draft } from "../../../host/editor/draft";
import type { Session } from "../../../host/session";
import { notify } from "../../../ui/notices";
import type { Hunt, Review } from "../definition.gen";

/** The server refuses a larger file too, but a browser would send all of it before reading the answer. */
const maxFile = 12 * 2 ** 20;

function freeName(hunt: Hunt, wanted: string): string {
  const taken = (name: string) => hunt.pictures?.some((picture) => picture.name === name);
  let name = wanted;
  for (let copy = 2; taken(name); copy++) name = `${copy} ${wanted}`;
  return name;
}

/** Uploads a file, or takes one that was dropped on the app's window. It resolves to its name in the hunt. */
export function addPicture(session: Session, draft: Draft<Hunt>, source: File | { offer: string }) {
  const file = source instanceof File ? source : undefined;
  const most = (draft.review.peek() as Review).limits.pictures;

  async function add(): Promise<string | undefined> {
    if (file && file.size > maxFile) return void notify(`${file.name} is larger than 12 MB.`);
    const query = source instanceof File ? "" : `?offer=${source.offer}`;
    const held = await session.attempt<Held>("POST", `/api/hunts/${draft.id}/pictures${query}`, file);
    if (!held) return undefined;
    const { pictures = [] } = draft.body.peek();
    const known = pictures.find(({ media }) => media === held.id);
    if (known && (!file || known.name === file.name)) return known.name;
    if (pictures.length >= most) return void notify(`A hunt holds ${most} pictures.`);
    const name = freeName(draft.body.peek(), (file?.name ?? held.kind).replace(/\s+/g, " ").slice(-70).trim());
    draft.learn(held);
    draft.change((hunt) => {
      hunt.pictures = [...pictures, { name, media: held.id, sound: held.kind !== "picture" || undefined }];
    });
    return name;
  }

  return draft.during(add());
}
