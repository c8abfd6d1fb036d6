import { Fragment } from "preact";
import type { Guest } from "../quiz.gen";

/** "Ada, Bo and Cy", with each name set apart so that one written right to left does not reorder the rest. */
export function Names({ of: guests, andOthers }: { of: Guest[]; andOthers?: string }) {
  const last = andOthers ? guests.length : guests.length - 1;
  return (
    <>
      {guests.map(({ seat, name }, index) => (
        <Fragment key={seat}>
          {index > 0 && (index === last ? " and " : ", ")}
          <bdi>{name}</bdi>
        </Fragment>
      ))}
      {andOthers && ` and ${andOthers}`}
    </>
  );
}
