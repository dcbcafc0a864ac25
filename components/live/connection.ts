import { io, type ManagerOptions, type Socket } from "socket.io-client";
import type { ActionResult } from "@/domain/action-result";
import {
  type InputOf,
  LIVE_PATH,
  type OutputOf,
  type Pushes,
  type RequestName,
} from "@/domain/live/protocol";
import { Watched } from "./watched";

export type ConnectionState = "connecting" | "online" | "offline" | "signedOut";

const REPLY_TIMEOUT_MS = 20_000;
const RETRY_MS = 2000;

export const NO_CONNECTION = {
  ok: false,
  code: "failed",
  message: "Le serveur est injoignable. Vérifiez votre connexion, puis réessayez.",
} as const;

/** The live channel of one person. It needs no browser, so that benchmarks and tests run the same code. */
export class LiveConnection {
  readonly state = new Watched<ConnectionState>("connecting");
  /** Settles once the state is no longer `connecting`. */
  readonly firstAttempt = new Promise<void>((resolve) => this.state.subscribe(resolve));
  readonly #socket: Socket;
  #retry: ReturnType<typeof setTimeout> | undefined;

  /** The server refuses a login other than `userId`'s: a forgotten tab must not speak for the next person. */
  constructor(userId: string, url: string, options: Partial<ManagerOptions> = {}) {
    const socket = io(url, {
      path: LIVE_PATH,
      transports: ["websocket"],
      auth: { userId },
      forceNew: true,
      reconnectionDelay: 500,
      reconnectionDelayMax: RETRY_MS,
      ...options,
    });
    socket.on("connect", () => this.state.set("online"));
    socket.on("connect_error", (error) =>
      this.#lost(error.message === "unauthenticated" ? "signedOut" : "offline", RETRY_MS),
    );
    socket.on("disconnect", (reason) => {
      if (reason !== "io client disconnect") this.#lost("offline", 0);
    });
    this.#socket = socket;
  }

  get online(): boolean {
    return this.state.get() === "online";
  }

  /** Never throws, and never queues: offline, it fails at once. */
  async request<Name extends RequestName>(
    name: Name,
    input: InputOf<Name>,
  ): Promise<ActionResult<OutputOf<Name>>> {
    if (!this.online) return NO_CONNECTION;
    const { engine } = this.#socket.io;
    try {
      return await this.#socket.timeout(REPLY_TIMEOUT_MS).emitWithAck(name, input);
    } catch {
      // A link that stopped answering is replaced.
      engine.close();
      return NO_CONNECTION;
    }
  }

  /** Returns what ends the subscription. */
  on<Name extends keyof Pushes>(name: Name, listener: (push: Pushes[Name]) => void): () => void {
    this.#socket.on<string>(name, listener);
    return () => void this.#socket.off<string>(name, listener);
  }

  /** Calls `listener` now if online, then after each reconnection, which forgets rooms and pushes. */
  whenOnline(listener: () => void): () => void {
    const check = (): void => {
      if (this.online) listener();
    };
    check();
    return this.state.subscribe(check);
  }

  /** Asks on each connection, and again after a failure, until `stop` is called. */
  keepAsking<Name extends RequestName>(
    name: Name,
    input: InputOf<Name>,
    onReply: (reply: ActionResult<OutputOf<Name>>) => void,
  ): { again: () => void; stop: () => void } {
    let latest = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const again = (): void => {
      clearTimeout(timer);
      const asked = ++latest;
      void this.request(name, input).then((reply) => {
        if (asked !== latest || !this.online) return;
        if (!reply.ok && reply.code !== "forbidden") timer = setTimeout(again, RETRY_MS);
        onReply(reply);
      });
    };
    const unsubscribe = this.whenOnline(again);
    const stop = (): void => {
      latest++;
      clearTimeout(timer);
      unsubscribe();
    };
    return { again, stop };
  }

  close(): void {
    clearTimeout(this.#retry);
    this.#socket.disconnect();
    this.state.set("offline");
  }

  #lost(state: ConnectionState, delayMs: number): void {
    this.state.set(state);
    // Socket.IO does not retry once the server has said no, but they may sign in again in another tab.
    if (!this.#socket.active) this.#retry = setTimeout(() => this.#socket.connect(), delayMs);
  }
}
