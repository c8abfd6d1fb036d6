// Generated from the Go types by build/types. Do not edit.

/**
 * Each command's arguments, by its name.
 */
export interface Commands {}
/**
 * Choice is the host's. It is stored as JSON. All but its Way is for [ByAddress].
 */
export interface Choice {
  way: "" | "cloudflared" | "tailscale" | "address" | "domain";
  address?: string;
  port?: number;
  /**
   * Proxy is the IP address of what forwards the requests, and alone is believed about where they are from.
   */
  proxy?: string;
}
/**
 * State is how the way outdoors stands.
 */
export interface State {
  choice: Choice;
  stage: "off" | "starting" | "checking" | "reached";
  /**
   * Public is how addresses start that lead here.
   */
  public?: string;
  /**
   * Trouble is why the last try failed. Parlor goes on trying. Said is what a tunnel's program printed last.
   */
  trouble?: string;
  said?: string;
  /**
   * Installed are the tunnels whose programs this computer has, and System is its GOOS.
   */
  installed: ("" | "cloudflared" | "tailscale" | "address" | "domain")[];
  system: string;
}
