import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { classes } from "../../../ui/classes";
import { notice, notify } from "../../../ui/notices";
import type { PhoneView } from "../hunt.gen";
import { ownPhrases, phrases } from "../phrases/phrases";
import { Visitor } from "../visitor";
import { useDress } from "./dress";
import { Locator } from "./locator";
import { Note } from "./Note";
import parts from "./parts.module.css";
import { PlayContext } from "./play";
import { explain } from "./refusals";
import { Screens } from "./Screens";
import { ToolSheet } from "./tools/ToolSheet";
import type { ToolName } from "./tools/tools";

interface Props {
  token: string;
  /** Absent at a desk. */
  memory?: string;
  onSignedOut(): void;
}

function setOut(token: string, memory?: string) {
  const locator = new Locator(!memory);
  const visitor: Visitor<PhoneView> = new Visitor({
    path: "/api/hunt/visit",
    token,
    every: memory ? 5000 : 1000,
    memory: memory && `${memory}.visit`,
    luggage: () => locator.luggage(),
    onRefusal({ name }) {
      const say = phrases[visitor.latest.peek()?.game.language ?? "en"];
      notify({ enterCode: say.wrongPlaceCode, start: say.unready }[name] ?? say.refused);
    },
  });
  return { locator, visitor };
}

/** Keeps in touch with the hunt, for the screens. */
export function SignedIn({ token, memory, onSignedOut }: Props) {
  const { locator, visitor } = useMemo(() => setOut(token, memory), [token, memory]);
  const [tool, openTool] = useState<ToolName>();
  const closeTool = useCallback(() => openTool(undefined), []);
  const view = visitor.latest.value?.game;
  const trouble = visitor.trouble.value?.code;
  const say = view ? phrases[view.language] : ownPhrases();
  useDress(view);
  useEffect(() => () => visitor.close(), [visitor]);
  useEffect(() => {
    if (trouble === "unknown" && memory) onSignedOut();
  }, [trouble, memory, onSignedOut]);

  // “Wrong code” must not outlast the right one.
  const arrived = view?.team.arrived;
  useEffect(() => {
    if (arrived) notice.value = undefined;
  }, [arrived]);

  // The phone is followed only while there is a station to find.
  const sought = view?.station && !view.team.arrived && trouble !== "forbidden" ? view.station.id : undefined;
  useEffect(() => {
    if (!sought || !(isSecureContext || locator.atDesk)) return;
    const stop = locator.watch();
    return () => {
      stop();
      locator.forget();
    };
  }, [sought, locator]);

  if (!view || trouble === "forbidden") {
    return <main class={classes(parts.column, parts.middle)}>{trouble && <Note>{explain(trouble, say)}</Note>}</main>;
  }
  return (
    <PlayContext.Provider value={{ view, say, visitor, locator, memory, openTool }}>
      <Screens />
      {tool && <ToolSheet tool={tool} onClose={closeTool} />}
    </PlayContext.Provider>
  );
}
