import { Readiness } from "../../../host/library/Readiness";
import { counted } from "../../../ui/words";
import type { Outline } from "../quiz.gen";

/** Whether a board is ready to play. */
export function CoverStatus({ outline }: { outline: unknown }) {
  const { problems, remarks } = outline as Outline;
  const title = remarks ? `The editor has ${counted(remarks, "remark")} on it` : undefined;
  return <Readiness problem={problems ? counted(problems, "problem") : undefined} title={title} />;
}
