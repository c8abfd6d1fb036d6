import trophy from "./trophy.svg";

/** Decoration: a number or a word is always beside it. The class gives its size. */
export function Trophy({ class: extra }: { class?: string }) {
  return <img class={extra} src={trophy} alt="" />;
}
