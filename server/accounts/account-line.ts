import type { AccountLine, AccountState } from "@/domain/accounts";
import type { User } from "../db/client";

function stateOf(user: User): AccountState {
  if (user.disabledAt) return "disabled";
  if (user.selfDeclared) return "self_declared";
  return user.passwordHash || user.ssoIdentity ? "active" : "invited";
}

export function accountLine(user: User): AccountLine {
  const { id, email, role, firstName, lastName } = user;
  return { id, email, role, firstName, lastName, state: stateOf(user) };
}
