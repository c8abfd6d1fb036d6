import { PNG } from "pngjs";

export const names = [
  "Al",
  "Wolfeschlegelsteinha",
  "عبد الرحمن بن خلدون",
  "山田太郎と愉快な仲間たち",
  "สมศักดิ์ 🦊",
  "Mary-Jane Okonkwo Jr",
];

/** Numbered sentences, so that a lost or repeated one shows. */
export function saga(length) {
  const sentences = Array.from(
    { length: length / 40 },
    (_, at) => `On day ${at + 1} the expedition crossed another river.`,
  );
  return sentences.join(" ").slice(0, length).trim();
}

const scripts = {
  arabic: "ما هو أطول نهر في العالم، والذي يمر عبر إحدى عشرة دولة قبل أن يصب في البحر الأبيض المتوسط؟",
  hebrew: "איזו עיר שוכנת על שפת הים התיכון ונוסדה בשנת 1909?",
  japanese: "日本で一番高い山は何でしょう。静岡県と山梨県にまたがっています。",
  hindi: "भारत की सबसे लंबी नदी कौन सी है, जो हिमालय से निकलती है?",
  thai: "แม่น้ำสายใดที่ไหลผ่านกรุงเทพมหานครและเป็นแม่น้ำสายสำคัญที่สุด",
  emoji: "🦁👑🌍👨‍👩‍👧‍👦",
};
export const babel = Object.values(scripts).join("\n");

const text = (words) => ({ type: "TEXT", text: words });
const pictured = (topCaption, bottomCaption) => ({ type: "IMAGE", mediaId: "m", topCaption, bottomCaption });

const categories = [
  [
    "Art",
    "Paint",
    [
      [text("Fe?"), text("Iron")],
      [text(saga(20_000)), text(saga(1500))],
      [text(saga(300)), text("Nile")],
    ],
  ],
  [
    "Nineteenth-Century Explorers and the Rivers They Got Lost On",
    saga(600),
    [
      [pictured("Name this colour", ""), text("Teal")],
      [pictured(saga(1000), saga(140)), pictured("", saga(400))],
    ],
  ],
  [
    "جغرافيا العالم العربي",
    scripts.arabic,
    [
      [text(babel), text(scripts.arabic)],
      [text(scripts.thai.repeat(20)), text(scripts.hindi)],
    ],
  ],
  ["日本の歴史と文化", scripts.japanese, []],
  ["भारतीय इतिहास", scripts.hebrew, []],
  ["Film 🎬 ภาพยนตร์", "", []],
];

/** A board file with short, long and non-Latin text in every kind of place. Its last clue is a wager. */
export function wordyBoard() {
  const picture = new PNG({ width: 640, height: 360 });
  picture.data.fill(Buffer.from([40, 150, 160, 255]));
  const filled = categories.map(([title, description, sides], column) => ({
    round: 1,
    position: column + 1,
    title,
    description,
    clues: [0, 1, 2, 3, 4].map((row) => {
      const [clue, answer] = sides[row] ?? [text("It flows through Cairo"), text("The Nile")];
      return { row: row + 1, clue, answer, isDailyDouble: column === 5 && row === 4 };
    }),
  }));
  const final = {
    round: 4,
    position: 1,
    title: "Islands of the Mediterranean",
    description: scripts.arabic,
    clues: [{ row: 1, clue: text(saga(700)), answer: text(scripts.japanese) }],
  };
  return JSON.stringify({
    format: "cluejack-board",
    v: 1,
    board: { name: "The Friday Night Quiz of Maple House", content: { categories: [...filled, final] } },
    media: { m: { contentType: "image/png", data: PNG.sync.write(picture).toString("base64") } },
  });
}
