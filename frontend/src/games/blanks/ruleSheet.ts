import type { TVView } from "./blanks.gen";

export interface Rule {
  title: string;
  text: string;
  /** Set for a house rule that is switched on. */
  house?: boolean;
}

/** How this very game is played. The first three are enough to start. */
export function ruleSheet({ settings, limits }: TVView): Rule[] {
  const { vote, twoQuestions, winnerJudges, writeIns, bot, trophies } = settings;
  const rules: (Rule | false | undefined)[] = [
    {
      title: "Fill the blanks",
      text: `${vote ? "Everyone" : "Everyone but the boss"} plays a card for each blank, from a hand of ${limits.handSize}.`,
    },
    vote
      ? { title: "Vote", text: "The boss reads them out. Everyone votes, never for their own. A tie goes by lot." }
      : { title: "The boss picks", text: "The boss reads them out, not knowing whose they are, and picks the best." },
    {
      title: `Win ${trophies} trophies`,
      text: `The best card takes one. ${winnerJudges ? "Its player is the next boss." : "Then the next player is boss."}`,
    },
    twoQuestions && { title: "Two questions", text: "The boss chooses which is asked.", house: true },
    writeIns && { title: "Write-ins", text: "Some cards are empty. Write what you like on them.", house: true },
    bot && { title: "The Bot", text: "It plays at random, and it can win.", house: true },
    { title: "A hopeless hand?", text: "Swap all of it for new cards, and sit that round out." },
    {
      title: "The clock",
      text: `Each step has ${limits.turnSeconds} seconds, and then the game moves on. A winner who is not picked in time is drawn by lot.`,
    },
    {
      title: "Dropping out",
      text: `Once a round, the game waits ${limits.holdSeconds} seconds for your phone. Come back at any time to your hand and trophies.`,
    },
  ];
  return rules.filter((rule): rule is Rule => Boolean(rule));
}
