import { Tip } from "../../../host/controls/Tip";
import type { Finding } from "../definition.gen";

const mostShown = 12;

/** What had to be changed in a definition, by the place in its JSON. */
export function Findings({ title, findings = [] }: { title: string; findings?: Finding[] }) {
  if (findings.length === 0) return null;
  return (
    <Tip tone="warn" title={title}>
      <ul>
        {findings.slice(0, mostShown).map(({ path, message }) => (
          <li key={path + message}>
            <code>{path}</code>: {message}
          </li>
        ))}
        {findings.length > mostShown && <li>and {findings.length - mostShown} more</li>}
      </ul>
    </Tip>
  );
}
