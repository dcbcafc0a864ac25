"use client";

import { createContext, type ReactNode, use, useEffect, useEffectEvent, useMemo } from "react";
import type { Pushes } from "@/domain/live/protocol";
import { connectionOf } from "./browser-connection";
import type { ConnectionState, LiveConnection } from "./connection";
import { useWatched } from "./use-watched";

export interface LiveUser {
  id: string;
  /** Shown beside their cursor. */
  name: string;
}

const UserContext = createContext<LiveUser | null>(null);

export function LiveProvider({
  user: { id, name },
  children,
}: {
  user: LiveUser;
  children: ReactNode;
}): ReactNode {
  const user = useMemo(() => ({ id, name }), [id, name]);
  return <UserContext value={user}>{children}</UserContext>;
}

export function useLiveUser(): LiveUser {
  const user = use(UserContext);
  if (!user) throw new Error("The live channel needs a LiveProvider.");
  return user;
}

/** Undefined on the server only. */
export function useLive(): LiveConnection | undefined {
  const { id } = useLiveUser();
  return typeof window === "undefined" ? undefined : connectionOf(id);
}

export function useConnectionState(): ConnectionState {
  return useWatched(useLive()?.state, "connecting");
}

export function usePush<Name extends keyof Pushes>(
  name: Name,
  listener: (push: Pushes[Name]) => void,
): void {
  const live = useLive();
  const onPush = useEffectEvent(listener);
  useEffect(() => live?.on(name, (push) => onPush(push)), [live, name]);
}
