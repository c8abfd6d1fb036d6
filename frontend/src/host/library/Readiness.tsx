import { Check, TriangleAlert } from "lucide-preact";
import styles from "./Readiness.module.css";

/** Says under a cover that it is ready to play, or else what is wrong. */
export function Readiness({ problem, title }: { problem?: string; title?: string }) {
  return (
    <span class={problem ? styles.problem : styles.ready} title={title}>
      {problem ? <TriangleAlert /> : <Check />} {problem ?? "Ready"}
    </span>
  );
}
