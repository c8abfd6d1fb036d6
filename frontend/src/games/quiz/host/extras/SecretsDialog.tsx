import { VenetianMask } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../../../host/controls/Button";
import { Dialog } from "../../../../host/controls/Dialog";
import { isolated, listed, money } from "../../../../ui/words";
import { powerUps } from "../../extras";
import type { Confession } from "../../quiz.gen";
import { GuestLine } from "../GuestLine";
import type { Running } from "../running";

const sandbags = { ready: "not used", armed: "armed", paying: "missed on purpose", spent: "spent" };

/** Everyone's secrets. The server sends them only while this is open. */
export function SecretsDialog({ quiz: { view, send, open } }: { quiz: Running }) {
  const newest = useRef(send);
  newest.current = send;
  useEffect(() => {
    void newest.current("showSecrets", { on: true });
    return () => void newest.current("showSecrets", { on: false });
  }, []);

  return (
    <Dialog
      title="Secrets"
      subtitle="Keep this screen to yourself"
      icon={<VenetianMask />}
      width={560}
      footer={
        <Button big look="primary" onClick={() => open()}>
          Hide the secrets
        </Button>
      }
      onClose={() => open()}
    >
      {/* Another host may have closed theirs, which hides them from all. */}
      {!view.secretsShown && <Button onClick={() => send("showSecrets", { on: true })}>Show them</Button>}
      {view.secretsShown && !view.secrets && <p>No extras are in play now.</p>}
      {view.secrets && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long one.
        <ul aria-label="Everyone’s secrets" tabIndex={0}>
          {view.secrets.map((confession) => (
            <GuestLine key={confession.seat} guest={confession}>
              <b dir="auto">{confession.name}</b>
              {linesOf(confession, view.tv.currency).map((line) => (
                <small key={line}>{line}</small>
              ))}
            </GuestLine>
          ))}
        </ul>
      )}
    </Dialog>
  );
}

function linesOf({ sheet = [], sandbag, payout, bait, bet, hand = [] }: Confession, currency: string): string[] {
  const clues = sheet.map(({ name, peeked }) => `${isolated(name)}${peeked ? " (peeked)" : ""}`);
  const lines = [
    clues.length > 0 && `Cheat Sheet: ${listed(clues)}`,
    sandbag && `Sandbag: ${sandbags[sandbag]}${sandbag === "paying" ? `, for ${money(payout ?? 0, currency)}` : ""}`,
    bait && `Bait: ${isolated(bait.name)}`,
    bet && `Backs ${isolated(bet.rival)} with ${money(bet.amount, currency)}`,
    hand.length > 0 && `Cards: ${listed(hand.map((card) => powerUps[card].name))}`,
  ].filter((line) => typeof line === "string");
  return lines.length > 0 ? lines : ["Nothing to hide"];
}
