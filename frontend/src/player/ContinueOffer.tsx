import { ArrowRight } from "lucide-preact";
import { Portrait } from "../ui/Portrait";
import { Button } from "./Button";
import type { Seat } from "./seat";
import { sitDown } from "./whereabouts";

/** The way back, in a new tab, to a seat that this browser already has. */
export function ContinueOffer({ seat }: { seat: Seat }) {
  return (
    <Button quiet onClick={() => sitDown(seat)}>
      <Portrait of={seat} size={32} /> Continue as {seat.name} <ArrowRight />
    </Button>
  );
}
