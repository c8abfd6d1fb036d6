import type { Hunt, Station } from "../definition.gen";
import { Rich } from "../Rich";
import styles from "./print.module.css";

const props = {
  mirror: "the mirror letter",
  directions: "the directions",
  key_tag: "the key with its tag",
  pegs: "the letters on pegs",
  secret: "the secret card",
};

function things({ print = {}, morse }: Station): string {
  const printed = Object.entries(props).filter(([part]) => print[part as keyof typeof props]);
  return ["its card", ...printed.map(([, name]) => name), ...(morse ? ["the Morse table"] : [])].join(", ");
}

/** What to hide where. It is for the organiser alone. */
export function Checklist({ hunt, trail }: { hunt: Hunt; trail: Station[] }) {
  return (
    <div class={styles.checklist}>
      <h1 dir="auto">{hunt.name}</h1>
      <p>The checklist. It has the answers, so keep it from the players.</p>
      <ol>
        {trail.map((station, at) => (
          <li key={station.id}>
            <h2>
              {at + 1}. {station.icon} <bdi>{station.title}</bdi>
            </h2>
            <p>Leave here: {things(station)}.</p>
            {station.prepare && <Rich text={station.prepare} />}
            <small>
              Code <b>{station.code}</b> · answer <b dir="auto">{station.answers[0]}</b>
              {station.letter && ` · letter ${station.letter}`}
              {station.lat !== undefined && ` · ${station.lat.toFixed(5)}, ${station.lng?.toFixed(5)}`}
            </small>
          </li>
        ))}
        <li>
          <h2>The treasure</h2>
          <p>
            Hide it {hunt.settings.final.photo ? "where the final’s photo shows" : "near the last station"}. The
            password is <b dir="auto">{hunt.settings.final.answers[0]}</b>.
          </p>
        </li>
        <li>
          <h2>Before you leave</h2>
          <p>Switch the player link on, and try it on a phone that is off the Wi-Fi. Leave the computer on.</p>
        </li>
      </ol>
    </div>
  );
}
