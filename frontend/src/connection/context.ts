import { createContext } from "preact";
import { useContext, useEffect, useMemo, useRef } from "preact/hooks";
import { notify } from "../ui/notices";
import { messageOf, Refusal } from "./api";
import { Connection } from "./connection";

/** The longest that the two halves of a double tap are apart. */
export const doubleTap = 350;

export const ConnectionContext = createContext<Connection | undefined>(undefined);

/** Opens a connection for as long as the component stands. Provide it to the screens as {@link ConnectionContext}. */
export function useNewConnection(token: string, room?: string): Connection {
  const connection = useMemo(() => new Connection(token, room), [token, room]);
  useEffect(() => () => connection.close(), [connection]);
  return connection;
}

export function useConnection(): Connection {
  const connection = useContext(ConnectionContext);
  if (!connection) throw new Error("This screen needs a connection around it.");
  return connection;
}

/** Sends one of the commands C, and resolves to whether it was accepted. */
export type Send<C> = <Name extends keyof C & string>(name: Name, args: C[Name] & object) => Promise<boolean>;

/** Like {@link useSend}, but it drops the second half of a double tap, which no prompt would make stale. */
export function useSendOnce<C>(): Send<C> {
  const send = useSend<C>();
  const last = useRef("");
  return async (name, args) => {
    const command = JSON.stringify([name, args]);
    if (last.current === command) return false;
    last.current = command;
    const accepted = await send(name, args);
    setTimeout(() => {
      last.current = "";
    }, doubleTap);
    return accepted;
  };
}

/** Returns a sender of commands that answer the prompt. A refusal is shown as a notice. */
export function useSend<C>(prompt?: string): Send<C> {
  const connection = useConnection();
  return (name, args) =>
    connection.send(name, args, prompt).then(
      () => true,
      (error: unknown) => {
        // A stale command is the second tap of two, and the screen has already moved on.
        if (!(error instanceof Refusal && error.code === "stale")) notify(messageOf(error));
        return false;
      },
    );
}
