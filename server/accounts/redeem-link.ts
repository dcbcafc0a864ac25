import { Refusal } from "@/domain/refusal";
import { forgetAttempts } from "../auth/attempts";
import { hashPassword } from "../auth/passwords";
import { transaction } from "../db/client";
import { events } from "../events";
import { findLink } from "./links";

export function deadLink(): Refusal {
  return new Refusal("conflict", "Ce lien a déjà servi, ou il a expiré. Demandez-en un nouveau.");
}

/** Sets the holder's password, and ends every earlier login and link of theirs. */
export async function redeemLink({
  token,
  password,
}: {
  token: string;
  password: string;
}): Promise<{ email: string }> {
  const link = await findLink(token);
  if (!link?.user) throw deadLink();
  const { id, email } = link.user;
  const passwordHash = await hashPassword(password);
  await transaction(async (tx) => {
    const used = await tx.accessLink.deleteMany({ where: { tokenHash: link.tokenHash } });
    if (used.count === 0) throw deadLink();
    await tx.user.update({
      where: { id },
      data: {
        passwordHash,
        selfDeclared: false,
        loginEpoch: { increment: 1 },
        links: { deleteMany: {} },
      },
    });
  });
  await forgetAttempts(email);
  events.emit("accessChanged", id);
  return { email };
}
