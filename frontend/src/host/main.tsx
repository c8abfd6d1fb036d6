import { render } from "preact";
import "../ui/base.css";
import "./host.css";
import { keepAwake } from "../ui/awake";
import { Entrance } from "./entrance/Entrance";

// Unconditionally, or a file dropped on the window would replace the page.
for (const name of ["dragover", "drop"]) window.addEventListener(name, (event) => event.preventDefault());

// A host's phone would lock in the middle of a clue.
if (matchMedia("(pointer: coarse)").matches) keepAwake();

const page = document.getElementById("page");
const secret = new URLSearchParams(location.hash.slice(1)).get("connect");
if (page && secret) {
  void import("./assistants/ConsentPage").then(({ ConsentPage }) => render(<ConsentPage secret={secret} />, page));
} else if (page) render(<Entrance />, page);
