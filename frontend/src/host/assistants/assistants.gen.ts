// Generated from the Go types by build/types. Do not edit.

/**
 * Each command's arguments, by its name.
 */
export interface Commands {}
/**
 * Access says to whom a document is open: to scripts that have a key, and to assistants.
 */
export interface Access {
  api: boolean;
  ai: boolean;
}
/**
 * Asking is an app that wants to be connected.
 */
export interface Asking {
  id: string;
  /**
   * Name is only what the app says. Redirect is where the approval really goes.
   */
  name: string;
  redirect: string;
}
/**
 * Awaiting is from the page that an app has opened. GiveUp withdraws the request.
 */
export interface Awaiting {
  secret: string;
  giveUp?: boolean;
}
/**
 * Bounds are what the owner has set besides the counters. They are stored as JSON.
 */
export interface Bounds {
  /**
   * Games is the size of the library from which assistants add no more, and Stations the most that they give a hunt.
   */
  games: number;
  stations: number;
  /**
   * Origins are the web sites whose pages may call, as a browser names them.
   */
  origins: string[];
}
/**
 * Call is a line of the log of what scripts and assistants have asked for.
 */
export interface Call {
  id: number;
  /**
   * At is in Unix milliseconds.
   */
  at: number;
  channel: string;
  caller: string;
  address: string;
  what: string;
  /**
   * Document is the one that it was about, and Name what that is now called.
   */
  document?: string;
  name?: string;
  /**
   * Refusal is empty if it was done.
   */
  refusal?: string;
}
/**
 * Connected is an app that the owner has allowed. Times are in Unix milliseconds.
 */
export interface Connected {
  id: string;
  /**
   * Name is only what the app says. Redirect is where the approval really goes.
   */
  name: string;
  redirect: string;
  /**
   * Key is the id of the one that it was set up with, if any.
   */
  key?: string;
  connectedAt: number;
  usedAt?: number;
}
/**
 * Consent is what the browser that the app opened may know.
 */
export interface Consent {
  id: string;
  /**
   * Name is only what the app says. Redirect is where the approval really goes.
   */
  name: string;
  redirect: string;
  /**
   * Number is for the owner to type, since anyone who can reach Parlor can ask at the same moment under the same name.
   */
  number: string;
  /**
   * Next is where the browser goes, once the owner has answered.
   */
  next?: string;
}
/**
 * Consenting is the owner's answer to an app. To Allow it takes the Number that its page shows.
 */
export interface Consenting {
  allow: boolean;
  number?: string;
}
/**
 * Key is all that is known of one, which its secret is not.
 */
export interface Key {
  id: string;
  name: string;
  scopes: ("api" | "ai")[];
  off?: boolean;
  /**
   * From and Until bound its validity, in Unix milliseconds.
   */
  from?: number;
  until?: number;
  /**
   * Allow and Deny hold IP addresses and CIDR ranges. An empty Allow allows all, and Deny wins.
   */
  allow?: string[];
  deny?: string[];
  /**
   * Redirects are those of the app that signs in with the key as its client secret.
   */
  redirects?: string[];
  /**
   * Hint is the end of the secret.
   */
  hint: string;
  standing: "valid" | "off" | "early" | "expired";
  /**
   * Expiring is set for a valid key in its last two weeks.
   */
  expiring?: boolean;
  /**
   * CreatedAt and UsedAt are in Unix milliseconds.
   */
  createdAt: number;
  usedAt?: number;
}
/**
 * Limits are all that the owner can set. A counter that is left out stays as it is.
 */
export interface Limits {
  /**
   * Games is the size of the library from which assistants add no more, and Stations the most that they give a hunt.
   */
  games: number;
  stations: number;
  /**
   * Origins are the web sites whose pages may call, as a browser names them.
   */
  origins: string[];
  counters: {
    [k: string]: number;
  };
}
/**
 * Minted is a key at the one moment when its secret can be seen.
 */
export interface Minted {
  id: string;
  name: string;
  scopes: ("api" | "ai")[];
  off?: boolean;
  /**
   * From and Until bound its validity, in Unix milliseconds.
   */
  from?: number;
  until?: number;
  /**
   * Allow and Deny hold IP addresses and CIDR ranges. An empty Allow allows all, and Deny wins.
   */
  allow?: string[];
  deny?: string[];
  /**
   * Redirects are those of the app that signs in with the key as its client secret.
   */
  redirects?: string[];
  /**
   * Hint is the end of the secret.
   */
  hint: string;
  standing: "valid" | "off" | "early" | "expired";
  /**
   * Expiring is set for a valid key in its last two weeks.
   */
  expiring?: boolean;
  /**
   * CreatedAt and UsedAt are in Unix milliseconds.
   */
  createdAt: number;
  usedAt?: number;
  secret: string;
}
/**
 * News is what the owner's pages keep asking for.
 */
export interface News {
  /**
   * Asking are the apps that wait for an answer.
   */
  asking: Asking[];
  /**
   * Connected are those that the owner has yet to take note of.
   */
  connected: Connected[];
  /**
   * AssistedAt is when an assistant last wrote to any document.
   */
  assistedAt: number;
  /**
   * Expiring counts the keys that are about to.
   */
  expiring: number;
}
/**
 * Noting takes note of the apps that were connected up to a time.
 */
export interface Noting {
  until: number;
}
/**
 * Overview is the dashboard, and the ways in.
 */
export interface Overview {
  /**
   * Recent are the documents that were played last, and Favourites those that were played most.
   */
  recent: Play[];
  favourites: Play[];
  counters: Reading[];
  bounds: Bounds;
  /**
   * Games counts the library.
   */
  games: number;
  keys: Key[];
  connections: Connected[];
  /**
   * Local is Parlor's origin on this computer. It may have one on the Network too, and a Public one.
   */
  local: string;
  network?: string;
  public?: string;
  /**
   * Command runs MCP over stdio.
   */
  command: string[];
}
/**
 * Play sums up the games of a document that got past their lobby. Line and PlayedAt are those of the last.
 */
export interface Play {
  id: string;
  kind: string;
  name: string;
  line: string;
  /**
   * PlayedAt is in Unix milliseconds.
   */
  playedAt: number;
  times: number;
}
/**
 * Reading is how a counter stands.
 */
export interface Reading {
  counter: "apiMinute" | "apiDay" | "apiMonth" | "aiMinute" | "aiDay" | "aiMonth" | "changes" | "creations" | "pages";
  label: string;
  /**
   * Limit is 0 for none.
   */
  limit: number;
  used: number;
  /**
   * ResetsAt is in Unix milliseconds. It is absent until a call starts the window.
   */
  resetsAt?: number;
}
/**
 * Terms say what a key allows. They are stored as JSON, so a field never changes its name or meaning.
 */
export interface Terms {
  name: string;
  scopes: ("api" | "ai")[];
  off?: boolean;
  /**
   * From and Until bound its validity, in Unix milliseconds.
   */
  from?: number;
  until?: number;
  /**
   * Allow and Deny hold IP addresses and CIDR ranges. An empty Allow allows all, and Deny wins.
   */
  allow?: string[];
  deny?: string[];
  /**
   * Redirects are those of the app that signs in with the key as its client secret.
   */
  redirects?: string[];
}
