/** A work that is built into Parlor, with the text of its licences. */
export interface Credit {
  name: string;
  version: string;
  text: string;
}
