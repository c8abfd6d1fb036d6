import type { Shortcuts } from "../../../host/room/ShortcutsDialog";

export const shortcuts: Shortcuts = [
  ["Space", "The next step: start, open buzzers, go on"],
  ["← ↑ → ↓", "Move on the board, or through typed answers"],
  ["Enter", "Pick the clue"],
  ["Y  N", "Right, wrong. On a two-part clue, for the first part that is open"],
  ["I  M", "Right, wrong, for the second part while both are open"],
  ["F", "Whoever has First Dibs answers first"],
  ["C", "In a callout: they cheated another way. In the lobby, check the YouTube clips"],
  ["X", "In the lobby, with this screen as the TV: the next set of extras"],
  ["A", "Reveal the answer. You can still rule on whoever is answering"],
  ["1 to 8", "Give the answer or the pick to that seat on the TV"],
  ["D", "Dismiss a buzz at no cost"],
  ["O", "Open the buzzers again"],
  ["T", "Add five seconds"],
  ["J  K  L", "Start a clip or a reveal again; pause or play it; skip it"],
  ["G", "Teams and phones, or at the end, play again"],
  ["W", "Enter a wager clue’s wager"],
  ["S", "Players: scores, wagers, answers, names"],
  [
    "R",
    "Rule the rest of the typed answers as marked, or with this screen as the TV, list them. At the end, the recap",
  ],
  ["H", "Hide a typed answer from the TV"],
  ["E", "End the round early, or the buzzer test"],
  ["B", "Test the buzzers, reveal a second part, or break a tie"],
];
