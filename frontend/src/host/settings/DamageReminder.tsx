import { Button } from "../controls/Button";
import { Tip } from "../controls/Tip";
import { damageOffer } from "./DamageDialog";

export function DamageReminder() {
  if (damageOffer.value !== "putOff") return null;
  return (
    <Tip tone="warn" title="Your own boards are not here">
      Their file was damaged, and Parlor makes no backup until you have decided.{" "}
      <Button
        look="link"
        onClick={() => {
          damageOffer.value = "open";
        }}
      >
        Restore them, or start afresh
      </Button>
    </Tip>
  );
}
