import { Gem, Hand, Scale, Trophy } from "lucide-preact";
import { Section } from "../../../host/controls/Section";
import { useHosting } from "../../../host/room/hosting";
import { Invitation } from "../../../host/room/Invitation";
import { PausedCard } from "../../../host/room/PausedCard";
import { Prompt } from "../../../host/room/Prompt";
import { Portrait } from "../../../ui/Portrait";
import { listed, money } from "../../../ui/words";
import { extrasInPlay } from "../extras";
import { Awarding } from "./Awarding";
import { BuzzerTest } from "./BuzzerTest";
import { BuzzOrder } from "./BuzzOrder";
import { ClueCard } from "./ClueCard";
import { CalloutCase } from "./extras/CalloutCase";
import { CardsPlayed } from "./extras/CardsPlayed";
import { Hold } from "./extras/Hold";
import { ReckoningList } from "./extras/ReckoningList";
import { FinalAnswers } from "./FinalAnswers";
import { FinalProgress } from "./FinalProgress";
import { MediaDesk } from "./media/MediaDesk";
import { Voice } from "./rehearsal/Voice";
import type { Running } from "./running";
import { Topics } from "./Topics";
import { NameEntry } from "./teams/NameEntry";
import { TypedClue } from "./typed/TypedClue";

/** The middle of the control panel: what the host needs for the moment at hand. */
export function Moment({ quiz }: { quiz: Running }) {
  const { view } = quiz;
  const { tv } = view;
  const { extras } = tv;
  const { room, desk, leave } = useHosting();
  if (room.clock.paused) return <PausedCard />;
  if (tv.clue?.test) return <BuzzerTest quiz={quiz} />;
  if (extras?.callout) return <CalloutCase callout={extras.callout} currency={tv.currency} />;
  if (extras?.reckoning) return <ReckoningList reckoning={extras.reckoning} currency={tv.currency} />;
  if (extras?.briefing) {
    const topics = extrasInPlay(extras.on).map(({ name, line }) => ({ title: name, description: line }));
    return <Topics title="Read out the extras" topics={topics} />;
  }
  const leaders = view.contestants.filter((contestant) => contestant.place === 1);
  const names = listed(
    leaders.slice(0, 3).map((leader) => leader.name),
    leaders.length,
  );
  const top = leaders[0] && money(leaders[0].score, tv.currency);
  const face = leaders.length === 1 && leaders[0] ? <Portrait of={leaders[0]} size={96} /> : undefined;

  switch (tv.phase) {
    case "lobby":
      if (!tv.noPhones) return <Invitation />;
      return (
        <>
          <Prompt picture={<Hand />} title="A game without phones">
            Add everyone by name. On each clue, you say who was right.
          </Prompt>
          <NameEntry quiz={quiz} />
        </>
      );
    case "intro":
      return (
        <>
          {extras?.bets && (
            <Section title="Bets are open">
              <p>Everyone may back a rival on their phone, in secret. Give them a moment before you show the board.</p>
            </Section>
          )}
          <Topics title={`${tv.round}: read out the categories`} topics={tv.grid ?? []} />
          <CardsPlayed tv={tv} />
        </>
      );
    case "picking":
      return (
        <>
          <Hold hold={extras?.hold} />
          <Prompt
            picture={tv.picker && <Portrait of={tv.picker} size={96} />}
            title={tv.picker ? `${tv.picker.name} picks${extras?.hold ? " next" : ""}` : "Pick a clue"}
          >
            {view.settings.playersPick
              ? "They can pick on their phone, or you can"
              : "Ask for a category and a value, then"}{" "}
            choose it on the board.
          </Prompt>
          <CardsPlayed tv={tv} />
        </>
      );
    case "wagering":
      return (
        <>
          <ClueCard view={view} />
          <Prompt picture={<Gem />} title={`${tv.clue?.floor?.name} is wagering`}>
            The clue stays hidden until the wager is in. To let someone else wager, choose them under Players.
          </Prompt>
        </>
      );
    case "standings":
      return (
        <Prompt picture={face ?? <Scale />} title={`That was ${tv.round}`}>
          {top && `${names} ${leaders.length > 1 ? "lead" : "leads"} with ${top}.`}
        </Prompt>
      );
    case "finalWager":
      return (
        <>
          <Topics title="The Final: read out the category" topics={tv.final?.topics ?? []} />
          <FinalProgress quiz={quiz} />
        </>
      );
    case "podium":
      return (
        <Prompt
          picture={face ?? <Trophy />}
          title={top ? `${names} ${leaders.length > 1 ? "tie" : "wins"}` : "Game over"}
        >
          {top && `With ${top}. `}
          {desk.rehearsal
            ? "That was the rehearsal. Your board is as it was."
            : `Play this board again, or pick another${leave ? "" : " on the computer"}. Everyone keeps their seat.`}
        </Prompt>
      );
    default:
      return (
        <>
          <ClueCard view={view} />
          <Hold hold={extras?.hold} />
          <MediaDesk view={view} />
          <Voice view={view} />
          {tv.clue?.typed && <TypedClue quiz={quiz} clue={tv.clue} />}
          {tv.clue &&
            !tv.clue.typed &&
            (tv.noPhones && !tv.clue.floor ? <Awarding quiz={quiz} /> : <BuzzOrder quiz={quiz} clue={tv.clue} />)}
          <CardsPlayed tv={tv} />
          {tv.phase === "finalClue" && <FinalProgress quiz={quiz} />}
          {view.answers && <FinalAnswers quiz={quiz} groups={view.answers} />}
        </>
      );
  }
}
