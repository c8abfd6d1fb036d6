import { Section } from "../../../../host/controls/Section";
import { Portrait } from "../../../../ui/Portrait";
import { interval, money, ordinal } from "../../../../ui/words";
import { accuracyOf } from "../../figures";
import type { Tally } from "../../quiz.gen";
import styles from "./Tallies.module.css";

const mostListed = 50;
const headings = [
  "Place",
  "Name",
  "Score",
  "Right",
  "Wrong",
  "Accuracy",
  "First to buzz",
  "Fastest buzz",
  "Usual buzz",
];

export function Tallies({ tallies, currency }: { tallies: Tally[]; currency: string }) {
  return (
    <Section
      title="Results"
      aside={tallies.length > mostListed && `The first ${mostListed}. The CSV has all ${tallies.length}.`}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it on a narrow screen. */}
      <div class={styles.tallies} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {headings.map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {tallies.slice(0, mostListed).map((tally) => (
              <tr key={tally.seat}>
                <td>{ordinal(tally.place)}</td>
                <th scope="row">
                  <Portrait of={tally} size={24} /> <bdi>{tally.name}</bdi> <small>{tally.members?.join(", ")}</small>
                </th>
                <td>
                  <b>{money(tally.score, currency)}</b>
                </td>
                <td>{tally.right}</td>
                <td>{tally.wrong}</td>
                <td>{accuracyOf(tally)}</td>
                <td>{tally.buzzes > 0 ? `${tally.firsts} of ${tally.buzzes}` : "–"}</td>
                <td>{tally.buzzes > 0 ? interval(tally.fastest) : "–"}</td>
                <td>{tally.buzzes > 0 ? interval(tally.median) : "–"}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}
