import { Printer } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf, request } from "../../../connection/api";
import type { Printables } from "../../../connection/protocol.gen";
import type { Hunt, Papers, Review } from "../definition.gen";
import { phrases } from "../phrases/phrases";
import { Checklist } from "./Checklist";
import { Letter } from "./Letter";
import { MorseTable } from "./MorseTable";
import { Directions, KeyTag, MirrorLetter, Pegs } from "./Props";
import styles from "./print.module.css";
import { SecretCard } from "./SecretCard";
import { StationCard } from "./StationCard";

/** Everything that a hunt needs on paper. Each group starts a sheet, and can be left out. */
export function Page() {
  const [printables, setPrintables] = useState<Printables>();
  const [problem, setProblem] = useState("");
  const [omitted, setOmitted] = useState<string[]>([]);
  useEffect(() => {
    request<Printables>("GET", `/api/hunt/printables/${location.hash.slice(1) || "none"}`).then(
      setPrintables,
      (error) => setProblem(messageOf(error)),
    );
  }, []);
  if (!printables) return <p class={styles.bar}>{problem}</p>;

  const hunt = printables.document.body as Hunt;
  const groups = groupsOf(hunt, printables).filter(([, pieces]) => pieces.length > 0);
  const toggle = (name: string) =>
    setOmitted(omitted.includes(name) ? omitted.filter((other) => other !== name) : [...omitted, name]);
  document.title = `${hunt.name}: printables`;
  return (
    <>
      <header class={styles.bar}>
        <button type="button" onClick={() => window.print()}>
          <Printer /> Print
        </button>
        {groups.map(([name]) => (
          <label key={name}>
            <input type="checkbox" checked={!omitted.includes(name)} onChange={() => toggle(name)} /> {name}
          </label>
        ))}
        <p>{warnings(printables).join(" ")}</p>
      </header>
      <main>
        {groups.map(([name, pieces]) => (
          <section key={name} class={styles.sheet} aria-label={name} hidden={omitted.includes(name)}>
            {pieces}
          </section>
        ))}
      </main>
    </>
  );
}

function warnings({ document, closed, public: outdoors, link }: Printables): string[] {
  return [
    "For A4 or Letter, on one side. Print the secret card in colour.",
    (document.review as Review).problems.length > 0 && "This hunt still has problems.",
    closed && "The player link is off: switch it on before the game.",
    !outdoors && "The letter’s link works on this Wi-Fi only. If you will go outdoors, print the letter after that.",
    link.includes(".trycloudflare.com") && "The letter’s link lasts only until Parlor or its tunnel starts again.",
  ].filter((warning) => warning !== false && warning !== undefined);
}

function groupsOf(hunt: Hunt, printables: Printables): [string, ComponentChildren[]][] {
  const say = phrases[hunt.language];
  const { cards } = printables.papers as Papers;
  const trail = hunt.stations.filter(({ disabled }) => !disabled).map((station, at) => ({ station, number: at + 1 }));
  const each = (part: keyof NonNullable<Hunt["stations"][0]["print"]>, Piece: typeof Pegs) =>
    trail.flatMap(({ station: { id, print }, number }) =>
      print?.[part] ? [<Piece key={`${part} ${id}`} text={print[part]} number={number} say={say} />] : [],
    );
  return [
    ["Checklist", [<Checklist key="all" hunt={hunt} trail={trail.map(({ station }) => station)} />]],
    ["The villain’s letter", [<Letter key="all" hunt={hunt} printables={printables} />]],
    [
      "Station cards",
      trail.map(({ station, number }) => (
        <StationCard
          key={station.id}
          hunt={hunt}
          station={station}
          place={say.station(number, trail.length)}
          qr={cards[station.id]}
        />
      )),
    ],
    ["Mirror letters and directions", [...each("mirror", MirrorLetter), ...each("directions", Directions)]],
    ["Pegs and key tags", [...each("pegs", Pegs), ...each("key_tag", KeyTag)]],
    [
      "Morse table",
      trail.some(({ station }) => station.morse) ? [<MorseTable key="all" title={say.morseTable} />] : [],
    ],
    ["Secret cards", each("secret", SecretCard)],
  ];
}
