import { render } from "preact";
import "../ui/base.css";
import "./host.css";
import { Entrance } from "./entrance/Entrance";

// Unconditionally, or a file dropped on the window would replace the page.
for (const name of ["dragover", "drop"]) window.addEventListener(name, (event) => event.preventDefault());

const page = document.getElementById("page");
if (page) render(<Entrance />, page);
