import { useState } from "preact/hooks";
import { Segments } from "../controls/Segments";
import { useFetched } from "../fetched";
import type { Overview } from "./assistants.gen";
import { CallLog } from "./CallLog";
import { Connecting } from "./Connecting";
import { Dashboard } from "./Dashboard";
import { Keys } from "./Keys";
import { OpenGames } from "./OpenGames";

const tabs = [
  ["overview", "Overview"],
  ["connect", "Connect"],
  ["games", "Games"],
  ["keys", "Keys"],
  ["log", "Log"],
] as const;
type Tab = (typeof tabs)[number][0];

export function AssistantsPage() {
  const [tab, setTab] = useState<Tab>("overview");
  const [overview, refresh] = useFetched<Overview>("/api/assistants", 3000);
  return (
    <>
      <header>
        <h1>Assistants and scripts</h1>
        <Segments<Tab> label="Part of the page" options={tabs} value={tab} onValue={setTab} />
      </header>
      {overview && tab === "overview" && <Dashboard overview={overview} onChanged={refresh} onGo={setTab} />}
      {overview && tab === "connect" && <Connecting overview={overview} onChanged={refresh} />}
      {tab === "games" && <OpenGames />}
      {overview && tab === "keys" && <Keys overview={overview} onChanged={refresh} />}
      {tab === "log" && <CallLog />}
    </>
  );
}
