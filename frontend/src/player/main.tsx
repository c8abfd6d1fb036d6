import "../ui/base.css";
import "./phone.css";
import { render } from "preact";
import { keepAwake } from "../ui/awake";
import { Notice } from "../ui/Notice";
import { Announcer } from "./Announcer";
import { Phone } from "./Phone";

keepAwake();

const page = document.getElementById("page");
if (page) {
  render(
    <>
      <Phone />
      <Notice />
      <Announcer />
    </>,
    page,
  );
}
