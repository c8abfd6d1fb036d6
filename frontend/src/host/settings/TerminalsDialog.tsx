import { Dices, EthernetPort, Fingerprint, SquareTerminal, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Summary, TerminalChoice, Terminals } from "../../connection/protocol.gen";
import { isolated, listed } from "../../ui/words";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Option } from "../controls/Option";
import { ask } from "../controls/Question";
import { Section } from "../controls/Section";
import { Tip } from "../controls/Tip";
import { closeDialog } from "../dialogs";
import { useFetched } from "../fetched";
import { useSession } from "../session";
import { AskText } from "./AskText";
import { Item } from "./Item";

const route = "/api/terminals";

const questions = {
  port: { title: "Change the SSH port", label: "Port", hint: "Terminals that are connected are cut off." },
  maxGames: {
    title: "Games that guests may open",
    label: "At most",
    hint: "With 0, terminals can only join a game of yours.",
  },
};

/** The switch for SSH, and the games that guests have opened there. */
export function TerminalsDialog({ onEnter }: { onEnter?(room: string): void }) {
  const session = useSession();
  const [terminals, refresh] = useFetched<Terminals>(route, 2000);
  const [asking, setAsking] = useState<keyof typeof questions>();
  if (!terminals) return null;
  const { on, port, maxGames, fixed, command, fingerprint, trouble, games } = terminals;
  const choice: TerminalChoice = { on, port, maxGames };

  async function takeOver({ id }: Summary) {
    if (!(await session.attempt("POST", `/api/rooms/${id}/resume`))) return;
    closeDialog();
    onEnter?.(id);
  }

  async function close({ id, code }: Summary) {
    const text = "Its players are sent home, and it cannot be resumed.";
    if (!(await ask({ title: `Close the room ${code}?`, text, yes: "Close the room", danger: true }))) return;
    await session.attempt("DELETE", `/api/rooms/${id}`);
    await refresh();
  }

  const change = (field: keyof typeof questions, disabled?: boolean) => (
    <Button aria-label={questions[field].title} disabled={disabled} onClick={() => setAsking(field)}>
      Change…
    </Button>
  );

  return (
    <>
      <Dialog title="Terminals" icon={<SquareTerminal />} width={640} onClose={closeDialog}>
        {!fixed && (
          <Option
            label="Let terminals and programs play Heist over SSH"
            hint="Anyone on this network can connect, without a login. They get the game and nothing else."
            checked={on}
            onChange={(on) => session.attempt("PUT", route, { ...choice, on }).then(refresh)}
          />
        )}
        {trouble && (
          <Tip tone="bad" title="SSH is off">
            {trouble}
          </Tip>
        )}
        <ul>
          {command && <Item icon={<SquareTerminal />} title="Guests type" detail={command} />}
          {fingerprint && <Item icon={<Fingerprint />} title="Their ssh shows this key" detail={fingerprint} />}
          <Item
            icon={<EthernetPort />}
            title="Port"
            detail={`${port}${fixed ? ", fixed when Parlor was started" : ""}`}
          >
            {change("port", fixed)}
          </Item>
          <Item icon={<Dices />} title="Games that guests may open" detail={`${maxGames} at once`}>
            {change("maxGames")}
          </Item>
        </ul>
        {games.length > 0 && (
          <Section title="Guests’ games">
            <ul>
              {games.map((game) => (
                <Item
                  key={game.id}
                  icon={<Users />}
                  title={`${game.code}: ${listed(
                    game.guests.map(({ name }) => isolated(name)),
                    game.count,
                  )}`}
                  detail={game.line}
                >
                  {onEnter && <Button onClick={() => takeOver(game)}>Host it on the TV</Button>}
                  <Button onClick={() => close(game)}>Close</Button>
                </Item>
              ))}
            </ul>
          </Section>
        )}
      </Dialog>
      {asking && (
        <AskText
          {...questions[asking]}
          initial={`${choice[asking]}`}
          yes="Save"
          onAnswer={(text) =>
            session
              .call("PUT", route, { ...choice, [asking]: /^\d{1,9}$/.test(text) ? Number(text) : -1 })
              .then(refresh)
          }
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  );
}
