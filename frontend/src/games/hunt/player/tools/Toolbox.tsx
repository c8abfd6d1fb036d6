import parts from "../parts.module.css";
import { usePlay } from "../play";
import { toolIcons } from "./tools";
import styles from "./tools.module.css";

export function Toolbox() {
  const { say, openTool } = usePlay();
  return (
    <div class={parts.column}>
      <h1 class={parts.title}>{say.tools}</h1>
      <div class={styles.box}>
        {(Object.keys(toolIcons) as (keyof typeof toolIcons)[]).map((tool) => {
          const Icon = toolIcons[tool];
          return (
            <button key={tool} type="button" class={parts.card} onClick={() => openTool(tool)}>
              <Icon /> {say[tool]}
            </button>
          );
        })}
      </div>
    </div>
  );
}
