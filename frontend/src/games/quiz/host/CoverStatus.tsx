import { Check, TriangleAlert } from "lucide-preact";
import { counted } from "../../../ui/words";
import type { Outline } from "../quiz.gen";
import styles from "./CoverStatus.module.css";

/** Whether a board is ready to play. */
export function CoverStatus({ outline }: { outline: unknown }) {
  const { problems, remarks } = outline as Outline;
  const title = remarks ? `The editor has ${counted(remarks, "remark")} on it` : undefined;
  return (
    <span class={problems ? styles.problems : styles.ready} title={title}>
      {problems ? <TriangleAlert /> : <Check />} {problems ? counted(problems, "problem") : "Ready"}
    </span>
  );
}
