import { Section } from "../../../../host/controls/Section";
import { powerUps } from "../../extras";
import type { TVView } from "../../quiz.gen";
import { GuestLine } from "../GuestLine";

export function CardsPlayed({ tv: { extras, clue, phase } }: { tv: TVView }) {
  if (!extras?.plays) return null;
  return (
    <Section title="Cards played" aside={clue && phase !== "settled" ? "On this clue" : "For the next buzzer clue"}>
      <ul>
        {extras.plays.map((play) => (
          <GuestLine key={play.seat} guest={play}>
            <bdi>{play.name}</bdi>: <b>{powerUps[play.card].name}</b>
            {play.target && (
              <>
                {" on "}
                <bdi>{play.target}</bdi>
              </>
            )}
            <small>{powerUps[play.card].line}</small>
          </GuestLine>
        ))}
      </ul>
    </Section>
  );
}
