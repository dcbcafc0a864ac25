import type { Server } from "node:http";

export type Stop = () => void | Promise<void>;

/** What runs beside the site. Each is ready when it resolves; they stop in reverse order. */
export const SERVICES: ((http: Server) => Stop | Promise<Stop>)[] = [];
