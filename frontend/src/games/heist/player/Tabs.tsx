import { Map as MapIcon, NotebookPen, ScrollText, Users } from "lucide-preact";
import styles from "./Tabs.module.css";

const icons = { Map: MapIcon, Notepad: NotebookPen, Log: ScrollText, Players: Users };

export type TabName = keyof typeof icons;

interface Props {
  tabs: TabName[];
  current: TabName;
  onTab(tab: TabName): void;
}

export function Tabs({ tabs, current, onTab }: Props) {
  return (
    <nav class={styles.tabs} aria-label="Your desk">
      {tabs.map((tab) => {
        const Icon = icons[tab];
        return (
          <button key={tab} type="button" aria-current={tab === current} onClick={() => onTab(tab)}>
            <Icon /> {tab}
          </button>
        );
      })}
    </nav>
  );
}
