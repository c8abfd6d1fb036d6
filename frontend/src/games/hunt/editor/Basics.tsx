import { Row } from "../../../host/controls/Row";
import { Tip } from "../../../host/controls/Tip";
import { useSession } from "../../../host/session";
import { contrast, palette } from "../colors";
import { PlayerLink } from "../console/PlayerLink";
import { useOrganiser } from "../console/steering";
import { phrases } from "../phrases/phrases";
import { useEditing, useFields } from "./editing";
import styles from "./editor.module.css";
import { Card, Choice, Colour, Line } from "./fields";
import { TilesCard } from "./TilesCard";

const languages = [
  { value: "en", label: "English" },
  { value: "cs", label: "Čeština" },
  { value: "de", label: "Deutsch" },
];

export function Basics() {
  const { owner } = useSession();
  const { draft, hunt, review } = useEditing();
  const field = useFields((hunt) => hunt);
  const setting = useFields(({ settings }) => settings);
  const colour = useFields(({ settings }) => settings.colors);
  const visitor = useOrganiser(`/api/hunts/${draft.id}`);
  const post = visitor.latest.value?.post;
  const { colors } = hunt.settings;
  const say = phrases[hunt.language];
  return (
    <div class={styles.form}>
      <Card title="The players’ pages">
        <Row even>
          <Choice label="Language of the buttons" options={languages} bound={field("language")} />
          <Line label="The first team’s name" most={review.limits.word} bound={setting("team_name")} />
        </Row>
        <div class={styles.grid}>
          <Colour label="Background" bound={colour("background")} />
          <Colour label="Cards" bound={colour("card")} />
          <Colour label="Text" bound={colour("text")} />
          <Colour label="Buttons" bound={colour("accent")} />
        </div>
        <div class={styles.sample} style={palette(colors)} lang={hunt.language}>
          <b>{say.station(1, 6)}</b>
          <p>
            {say.answer} <span>{say.send}</span>
          </p>
        </div>
        {contrast(colors.card, colors.text) < 4.5 && (
          <Tip tone="warn">That text will be hard to read on those cards.</Tip>
        )}
      </Card>
      {post && <PlayerLink visitor={visitor} post={post} />}
      {owner && <TilesCard />}
    </div>
  );
}
