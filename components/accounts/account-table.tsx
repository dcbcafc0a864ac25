"use client";

import type { ReactNode } from "react";
import { type AccountLine, fullName, type Role, ROLE_LABELS, ROLES } from "@/domain/accounts";
import type { Action } from "@/domain/action-result";
import type { IssuedLink } from "@/domain/issued-link";
import { EraseButton } from "../privacy/erase-button";
import { ActionForm } from "../ui/action-form";
import { DialogButton } from "../ui/dialog";
import { DialogSection } from "../ui/dialog-section";
import { SelectField } from "../ui/fields";
import { Table } from "../ui/layout";
import { LinkForm } from "./issued-links";
import { StateBadge } from "./state-badge";

interface AccountActions {
  changeRole: Action;
  disable: Action;
  erase: Action;
  reset: Action<IssuedLink[]>;
}

export function RoleField({ current }: { current: Role }): ReactNode {
  return (
    <SelectField label="Rôle" name="role" defaultValue={current}>
      {ROLES.map((role) => (
        <option key={role} value={role}>
          {ROLE_LABELS[role]}
        </option>
      ))}
    </SelectField>
  );
}

function ManageAccount({
  account,
  actions,
}: {
  account: AccountLine;
  actions: AccountActions;
}): ReactNode {
  const input = { userId: account.id };
  const disabled = account.state === "disabled";
  return (
    <>
      <p className="text-muted">{account.email}</p>
      <DialogSection title="Droits">
        <ActionForm
          action={actions.changeRole}
          input={input}
          submit="Changer le rôle"
          variant="secondary"
          className="gap-2!"
        >
          <RoleField current={account.role} />
          {account.role === "student" && (
            <p className="text-muted">
              Un étudiant qui change de rôle perd son mot de passe : créez-lui ensuite un lien
              d’accès.
            </p>
          )}
        </ActionForm>
      </DialogSection>
      {!disabled && (
        <DialogSection title="Mot de passe">
          <LinkForm action={actions.reset} input={input} submit="Créer un lien d’accès">
            <p className="text-muted">
              Pour activer le compte, ou remplacer un mot de passe oublié.
            </p>
          </LinkForm>
        </DialogSection>
      )}
      <DialogSection title="Accès">
        <ActionForm
          action={actions.disable}
          input={{ ...input, disabled: !disabled }}
          submit={disabled ? "Réactiver le compte" : "Désactiver le compte"}
          variant={disabled ? "secondary" : "danger"}
        />
      </DialogSection>
      <DialogSection title="Données personnelles">
        <div>
          <EraseButton person={account} action={actions.erase} />
        </div>
      </DialogSection>
    </>
  );
}

export function AccountTable({
  accounts,
  actions,
}: {
  accounts: AccountLine[];
  actions: AccountActions;
}): ReactNode {
  return (
    <Table label="Comptes">
      <thead>
        <tr>
          <th>Nom</th>
          <th className="max-sm:hidden">Rôle</th>
          <th className="max-sm:hidden">État</th>
          <th>
            <span className="sr-only">Actions</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {accounts.map((account) => (
          <tr key={account.id}>
            <th scope="row">
              {fullName(account)}
              <span className="block font-normal wrap-anywhere text-muted">{account.email}</span>
              <span className="flex items-center gap-2 font-normal sm:hidden">
                {ROLE_LABELS[account.role]} <StateBadge state={account.state} />
              </span>
            </th>
            <td className="max-sm:hidden">{ROLE_LABELS[account.role]}</td>
            <td className="max-sm:hidden">
              <StateBadge state={account.state} />
            </td>
            <td className="text-right">
              <DialogButton size="sm" label="Gérer" title={fullName(account)}>
                <ManageAccount account={account} actions={actions} />
              </DialogButton>
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
