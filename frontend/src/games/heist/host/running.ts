import type { Send } from "../../../connection/context";
import type { OpenSheet } from "../../../host/room/table/running";
import type { Commands, HostView } from "../heist.gen";

/** What the parts of the host's screen work with. */
export interface Running {
  view: HostView;
  send: Send<Commands>;
  open: OpenSheet;
}
