import { Section } from "../controls/Section";
import type { Choice } from "./outdoors.gen";
import styles from "./outdoors.module.css";

/** The command that installs each program, by the system. */
const commands: Record<string, Record<string, string>> = {
  cloudflared: {
    windows: "winget install --id Cloudflare.cloudflared",
    darwin: "brew install cloudflared",
  },
  tailscale: {
    windows: "winget install --id Tailscale.Tailscale",
    darwin: "brew install --cask tailscale",
    linux: "curl -fsSL https://tailscale.com/install.sh | sh\nsudo tailscale up --operator=$USER",
  },
};

const downloads: Record<string, string> = {
  cloudflared: "github.com/cloudflare/cloudflared/releases",
  tailscale: "tailscale.com/download",
};

export function Installing({ way, system }: { way: Choice["way"]; system: string }) {
  const command = commands[way]?.[system];
  return (
    <Section title={`First install ${way}`} aside="Parlor notices once it is there">
      <p>
        Get it from <b>{downloads[way]}</b>
        {command ? ", or type this in a terminal:" : ", and install the package for your system."}
      </p>
      {command && <pre class={styles.terminal}>{command}</pre>}
      {way === "tailscale" && <p>Then sign in to it. The first time, it gives you a link at which to allow Funnel.</p>}
    </Section>
  );
}
