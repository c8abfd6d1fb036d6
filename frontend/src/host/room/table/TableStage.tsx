import type { View } from "../../../connection/protocol.gen";
import { useHosting } from "../hosting";
import { ownSeat } from "../ownSeat";
import { StageScreen } from "../StageScreen";
import { type UseTable, useRunning } from "./running";
import { TableSheets } from "./TableSheets";

export function TableStage({ room, useTable }: { room: View; useTable: UseTable }) {
  const table = useRunning(room, useTable);
  const note = ownSeat(useHosting().id) ? table.seatNote : table.setup?.obstacle;
  return (
    <StageScreen
      show={table.show}
      hints={[table.next, ...table.lesser]}
      aside={note && <span>{note}</span>}
      onPlayers={() => table.open("players")}
    >
      <TableSheets table={table} />
    </StageScreen>
  );
}
