import { Fit } from "../../../tv/Fit";
import type { Face } from "../quiz.gen";
import { Media } from "./Media";
import styles from "./Side.module.css";

/** A question or an answer: words, or media between their captions. */
export function Side({ face, playing }: { face: Face; playing: boolean }) {
  if (!face.medium) return <Fit as="p">{face.text}</Fit>;
  const caption = (text?: string) =>
    text && (
      <Fit as="p" class={styles.caption}>
        {text}
      </Fit>
    );
  return (
    <figure class={styles.figure}>
      {caption(face.topCaption)}
      <div class={styles.media}>
        <Media key={face.url} face={face} playing={playing} />
      </div>
      {caption(face.bottomCaption)}
    </figure>
  );
}
