import "./polyfills";
import { render } from "preact";
import "../ui/base.css";
import { Tv } from "./Tv";
import { firstToken } from "./token";

const page = document.getElementById("page");
if (page) firstToken().then((token) => render(<Tv firstToken={token} />, page));
