import type { Guest } from "../../quiz.gen";
import { Names } from "../Names";

/** More would be too small to read from a sofa. */
const mostLetters = 24;

/** Who gave an answer: all of their names if those are short, or else the first and a count. */
export function Authors({ of: { guests, count } }: { of: { guests: Guest[]; count: number } }) {
  const brief = guests.map(({ name }) => name).join("").length <= mostLetters;
  const named = brief ? guests : guests.slice(0, 1);
  return <Names of={named} andOthers={count > named.length ? `${count - named.length} more` : undefined} />;
}
