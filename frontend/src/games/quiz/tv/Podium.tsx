import { Confetti } from "../../../tv/Confetti";
import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import type { TVView } from "../quiz.gen";
import { Names } from "./Names";
import { NightStory } from "./NightStory";
import styles from "./Podium.module.css";
import { type Place, Step } from "./Step";

const placesFromLeft = [2, 1, 3];
const mostWinnersNamed = 3;

/** The end of the night: the first three places, and how they came about. */
export function Podium({ view, confetti }: { view: TVView; confetti: boolean }) {
  const places = placesFromLeft.map((place) => placeOf(place, view)).filter(({ holders }) => holders.length > 0);
  const story = view.story?.chapters.length && view.count > 0 ? view.story : undefined;
  return (
    <>
      <section class={classes(styles.podium, !story && styles.alone)}>
        {confetti && <Confetti />}
        <div
          class={classes(
            styles.sign,
            surfaces.plaque,
            surfaces.taped,
            view.count === 0 && styles.onlyWords,
            motion.pop,
          )}
        >
          <Fit as="h1" class={styles.headline}>
            <Headline first={placeOf(1, view)} count={view.count} />
          </Fit>
        </div>
        <ol class={styles.steps} aria-label="Podium">
          {places.map((place) => (
            <Step key={place.place} {...place} currency={view.currency} />
          ))}
        </ol>
      </section>
      {story && <NightStory story={story} currency={view.currency} />}
    </>
  );
}

function placeOf(place: number, { leaders, count }: TVView): Place {
  const holders = leaders.filter((leader) => leader.place === place);
  // The view lists only so many leaders, and a tie that reaches the last of them may go on beyond.
  return { place, holders, perhapsMore: count > leaders.length && leaders[leaders.length - 1]?.place === place };
}

function Headline({ first: { holders }, count }: { first: Place; count: number }) {
  if (holders.length === 0) return <>That’s the night</>;
  if (holders.length > mostWinnersNamed) {
    return holders.length === count ? (
      <>
        <em>Everybody</em> shares the night
      </>
    ) : (
      <>
        A <em>grand tie</em> at the top
      </>
    );
  }
  return (
    <>
      <em>
        <Names of={holders} />
      </em>{" "}
      {holders.length === 1 ? "takes" : "share"} the night
    </>
  );
}
