import type { Prisma } from "../db/client";

/** The sessions that follow their module, since they have not opened yet. */
export function stillToOpen(): Prisma.ClassSessionWhereInput {
  return { archivedAt: null, OR: [{ opensAt: null }, { opensAt: { gt: new Date() } }] };
}
