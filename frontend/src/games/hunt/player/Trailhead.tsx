import { TriangleAlert } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { type Refusal, request } from "../../../connection/api";
import type { Pass } from "../../../connection/protocol.gen";
import { browserSeat } from "../../../player/seat";
import { classes } from "../../../ui/classes";
import { Face } from "../face/Face";
import type { Cover, Trailhead as Head, SignIn } from "../hunt.gen";
import { ownPhrases, phrases } from "../phrases/phrases";
import { Button } from "./Button";
import { useDress } from "./dress";
import { Note } from "./Note";
import parts from "./parts.module.css";
import { explain } from "./refusals";

const askEvery = 5000;

/** Where the link leads: the villain winks, and a player gives their name, or keeps the one they had indoors. */
export function Trailhead({ secret, onToken }: { secret: string; onToken(token: string): void }) {
  const [head, setHead] = useState<Head>();
  const [absent, setAbsent] = useState<Refusal>();
  const [refusal, setRefusal] = useState<Refusal>();
  const [who, setWho] = useState<SignIn>({ secret, name: browserSeat()?.name ?? "", code: "" });
  const [asking, setAsking] = useState(false);
  const cover = head?.game as Cover | undefined;
  const say = cover ? phrases[cover.language] : ownPhrases();
  useDress(cover);
  useEffect(() => {
    const ask = () => request<Head>("POST", "/api/hunt/door", { body: { secret } }).then(setHead, setAbsent);
    const timer = setInterval(ask, askEvery);
    void ask();
    return () => clearInterval(timer);
  }, [secret]);

  function join(event: Event) {
    event.preventDefault();
    setAsking(true);
    request<Pass>("POST", "/api/hunt/join", { body: who })
      .then(({ token }) => onToken(token), setRefusal)
      .finally(() => setAsking(false));
  }

  const field = (name: "name" | "code", label: string) => (
    <label class={parts.field}>
      <span class={parts.label}>{label}</span>
      <input
        class={parts.input}
        required
        dir="auto"
        autoComplete="off"
        autoCorrect="off"
        maxLength={name === "name" ? 20 : 24}
        value={who[name]}
        onInput={({ currentTarget: { value } }) => setWho((before) => ({ ...before, [name]: value }))}
      />
    </label>
  );

  return (
    <main class={classes(parts.column, parts.middle)}>
      {cover && <Face class={parts.portrait} face={cover.face} mood="wink" />}
      {cover && (
        <h1 class={parts.title} dir="auto">
          {cover.name}
        </h1>
      )}
      {!head && absent && <Note Icon={TriangleAlert}>{explain(absent.code, say)}</Note>}
      {head?.closed && <Note>{say.closed}</Note>}
      {head && !head.closed && (
        <form class={parts.card} onSubmit={join}>
          {field("name", say.yourName)}
          {head.needsCode && field("code", say.gameCode)}
          {refusal && <Note Icon={TriangleAlert}>{explain(refusal.code, say)}</Note>}
          <Button main type="submit" disabled={asking}>
            {say.join}
          </Button>
        </form>
      )}
    </main>
  );
}
