import { useEffect, useRef } from "preact/hooks";
import { Rich } from "../Rich";
import { Bubble } from "./Bubble";
import { usePlay } from "./play";

/** The villain's word on a wrong answer, whoever in the team gave it. */
export function Taunt() {
  const { view, say } = usePlay();
  const taunt = view.remark?.right === false ? view.remark : undefined;
  const box = useRef<HTMLDivElement>(null);
  const number = taunt?.number;
  useEffect(() => {
    if (number) box.current?.scrollIntoView({ block: "nearest" });
  }, [number]);
  return (
    <div ref={box} role="status" hidden={!taunt}>
      {taunt && (
        <Bubble key={number} mood="laughing">
          <p>
            <s>{taunt.typed}</s>
          </p>
          <Rich text={taunt.text ?? say.taunts[taunt.number % say.taunts.length] ?? ""} />
        </Bubble>
      )}
    </div>
  );
}
