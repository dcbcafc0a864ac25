import { LiveConnection } from "./connection";

const connections = new Map<string, LiveConnection>();

/** One connection for the life of the tab, so that saves go on from one page to the next. */
export function connectionOf(userId: string): LiveConnection {
  const connection = connections.get(userId) ?? new LiveConnection(userId, location.origin);
  connections.set(userId, connection);
  return connection;
}
