import type { Face, Hunt } from "./definition.gen";

/** The address of the picture that a definition names, out of those by their ids. */
export function addressOf(hunt: Hunt, media: Record<string, string>, name?: string): string | undefined {
  return media[hunt.pictures?.find((picture) => picture.name === name)?.media ?? ""];
}

/** The villain's face, with an address for its photo. */
export function faceOf(hunt: Hunt, media: Record<string, string>): Face {
  const { face } = hunt.settings;
  return { ...face, photo: addressOf(hunt, media, face.photo) };
}
