import { Rich } from "../Rich";
import { Bubble } from "./Bubble";
import { usePlay } from "./play";
import { useInSight } from "./sight";

/** The villain's word on a wrong answer, whoever in the team gave it. */
export function Taunt() {
  const { view, say } = usePlay();
  const taunt = view.remark?.typed ? view.remark : undefined;
  const number = taunt?.number;
  const box = useInSight<HTMLDivElement>(number);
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
