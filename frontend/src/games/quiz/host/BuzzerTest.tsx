import { Section } from "../../../host/controls/Section";
import { useHosting } from "../../../host/room/hosting";
import { Signal } from "../../../host/room/Signal";
import { Portrait } from "../../../ui/Portrait";
import { interval } from "../../../ui/words";
import styles from "./BuzzerTest.module.css";
import type { Running } from "./running";

const mostListed = 30;
const never = Number.MAX_SAFE_INTEGER;

/** Everyone's press, delay and sync. In a hall, it is those whose links are worst. */
export function BuzzerTest({ quiz: { view } }: { quiz: Running }) {
  const { contestants, early = [], tv } = view;
  const links = new Map(useHosting().desk.seats.map((link) => [link.seat, link]));
  const doubt = (seat: string) => (links.get(seat)?.signal === "gone" ? never : (links.get(seat)?.roundTrip ?? 0));
  const hall = contestants.length > mostListed;
  const rows = [...contestants]
    .sort((a, b) => (hall ? doubt(b.seat) - doubt(a.seat) : (a.pressed ?? never) - (b.pressed ?? never)))
    .slice(0, mostListed);
  const pressed = contestants.filter((contestant) => contestant.pressed !== undefined).length;

  return (
    <Section
      title="Buzzer test"
      aside={tv.phase === "reading" ? "Buzzers are closed" : `${pressed} of ${contestants.length} have pressed`}
    >
      <table class={styles.test}>
        <thead>
          <tr>
            <th>{hall ? "Slowest links" : "Player"}</th>
            <th>Pressed after</th>
            <th>Delay</th>
            <th>Clock sync</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ seat, name, portrait, pressed: after }) => {
            const link = links.get(seat);
            const jumped = early.some((guest) => guest.seat === seat);
            return (
              <tr key={seat}>
                <th>
                  <Portrait of={{ portrait }} size={28} /> <bdi>{name}</bdi>
                </th>
                <td>{after !== undefined ? interval(after) : jumped ? "Too early" : "–"}</td>
                <td>
                  {link && <Signal link={link} />} {link?.polling && <small>without a socket</small>}
                </td>
                <td>{link?.syncError === undefined ? "–" : `±${link.syncError} ms`}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class={styles.note}>
        Presses are timed on the phone, so only a very weak link costs a player anything. Clock sync is the most that
        such a time can be off, and it is usually far less.
      </p>
    </Section>
  );
}
