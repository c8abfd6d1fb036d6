import { type ComponentChild, h } from "preact";

const tag = /(<\/?(?:b|i|u|em|strong|br|small)>|\n)/;

/** Builds elements for the few tags that a hunt's texts may have. All else stays text. */
export function markUp(text: string): ComponentChild[] {
  const top: ComponentChild[] = [];
  const open: { name: string; children: ComponentChild[] }[] = [];
  const add = (child: ComponentChild) => (open[open.length - 1]?.children ?? top).push(child);
  const close = () => {
    const element = open.pop();
    if (element) add(h(element.name, null, ...element.children));
  };
  text.split(tag).forEach((piece, at) => {
    const name = piece.replace(/[</>]/g, "");
    if (at % 2 === 0) add(piece);
    else if (name === "br" || name === "\n") add(h("br", null));
    else if (piece[1] !== "/") open.push({ name, children: [] });
    else if (open.some((element) => element.name === name)) close();
  });
  while (open.length > 0) close();
  return top;
}

export function Rich({ text, class: extra }: { text: string; class?: string }) {
  return (
    <p class={extra} dir="auto">
      {markUp(text)}
    </p>
  );
}
