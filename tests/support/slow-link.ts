import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export interface SlowLink {
  port: number;
  /** Each way. */
  lagMs: number;
  /** While true, what is sent goes nowhere, and nobody is told. */
  silent: boolean;
  /** Breaks every connection, with whatever was on its way. */
  drop(): void;
  close(): void;
}

/** A relay to a port of this machine, with the faults of a classroom's wireless network. */
export async function openSlowLink(targetPort: number, lagMs: number): Promise<SlowLink> {
  const sockets = new Set<Socket>();

  function carry(from: Socket, to: Socket): void {
    let arrivesAt = 0;
    let previous = Promise.resolve();
    const later = (deliver: () => void): void => {
      arrivesAt = Math.max(arrivesAt, Date.now() + link.lagMs);
      const lag = new Promise((resolve) => setTimeout(resolve, arrivesAt - Date.now()));
      previous = previous.then(() => lag).then(deliver);
    };
    sockets.add(from.setNoDelay());
    from.on("data", (bytes) => {
      if (!link.silent) later(() => to.write(bytes));
    });
    from.on("error", () => to.destroy());
    from.on("close", () => {
      sockets.delete(from);
      later(() => to.end());
    });
  }

  const relay = createServer((near) => {
    const far = connect(targetPort, "127.0.0.1");
    carry(near, far);
    carry(far, near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const link: SlowLink = {
    port: (relay.address() as AddressInfo).port,
    lagMs,
    silent: false,
    drop() {
      for (const socket of sockets) socket.destroy();
    },
    close() {
      link.drop();
      relay.close();
    },
  };
  return link;
}
