import { Qr } from "../../../ui/Qr";
import type { Hunt, QR, Station } from "../definition.gen";
import { phrases } from "../phrases/phrases";
import { Rich } from "../Rich";
import styles from "./print.module.css";

export function StationCard({ hunt, station, place, qr }: { hunt: Hunt; station: Station; place: string; qr?: QR }) {
  const say = phrases[hunt.language];
  return (
    <article class={styles.station} lang={hunt.language}>
      <div>
        <small>
          <bdi>{hunt.name}</bdi> · {place}
        </small>
        <h2 dir="auto">
          {station.icon} {station.title}
        </h2>
        <Rich text={station.nav_text} />
        <small>{say.leaveIt}</small>
      </div>
      <div>
        {qr && <Qr class={styles.qr} code={qr} label={place} />}
        <b class={styles.code}>{station.code}</b>
        <small>{say.cardHint}</small>
      </div>
    </article>
  );
}
