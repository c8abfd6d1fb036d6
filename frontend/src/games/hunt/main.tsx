import "../../ui/base.css";
import { type ComponentType, render } from "preact";
import { useModule } from "../../ui/lazy";

// Both are fetched late, or what they share with the host's page would be added to every buzzer's first load.
const load = location.pathname === "/hunt/print" ? () => import("./print") : () => import("./player");

function Shell() {
  const part = useModule<{ Page: ComponentType }>(load);
  return part ? <part.Page /> : null;
}

// Another link, opened in this tab, changes only the fragment.
window.addEventListener("hashchange", () => location.reload());

const page = document.getElementById("page");
if (page) render(<Shell />, page);
