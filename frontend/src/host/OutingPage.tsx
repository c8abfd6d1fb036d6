import { useModule } from "../ui/lazy";

const load = () => import("../games/hunt/console");

export function OutingPage(props: { id: string; onEdit(): void }) {
  const part = useModule(load);
  return part ? <part.Console {...props} /> : null;
}
