import { useMemo, useState } from "preact/hooks";
import { onEnter } from "../keys";
import styles from "./SearchedSelect.module.css";
import { Select, type SelectOption } from "./Select";

/** A system's list takes seconds to open with thousands of options, and nobody reads that far. */
const mostListed = 100;

interface Props {
  label: string;
  options: SelectOption[];
  value: string;
  onValue(value: string): void;
}

/** A long list with a box that narrows it. Enter there takes the first match. */
export function SearchedSelect({ label, options, value, onValue }: Props) {
  const [search, setSearch] = useState("");
  const matches = useMemo(() => {
    const words = search.toLowerCase().split(/\s+/);
    return options.filter((option) => words.every((word) => option.label.toLowerCase().includes(word)));
  }, [options, search]);

  const listed = matches.slice(0, mostListed);
  const chosen = options.find((option) => option.value === value);
  if (chosen && !listed.includes(chosen)) listed.unshift(chosen);
  if (matches.length > mostListed) listed.push({ value: "", label: "Search to find the rest", disabled: true });
  const takeFirst = () => search.trim() && matches[0] && onValue(matches[0].value);

  return (
    <span class={styles.searched}>
      <Select label={label} options={listed} value={value} onValue={onValue} />
      <input
        aria-label={`${label}: search`}
        autoComplete="off"
        placeholder={`Search ${options.length.toLocaleString("en-US")}`}
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
        onKeyDown={onEnter(takeFirst)}
      />
      <small role="status">{search.trim() && `${matches.length.toLocaleString("en-US")} found`}</small>
    </span>
  );
}
