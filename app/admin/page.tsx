import type { ReactNode } from "react";
import { listQuery, load, type Query } from "@/app/load";
import { AccountTable, RoleField } from "@/components/accounts/account-table";
import { LinkForm } from "@/components/accounts/issued-links";
import { EmailField, NameFields } from "@/components/accounts/person-fields";
import { DialogButton } from "@/components/ui/dialog";
import { EmptyState, Page, PageHeader } from "@/components/ui/layout";
import { Pager, SearchBox } from "@/components/ui/paging";
import { counted } from "@/domain/plural";
import { listAccounts } from "@/server/accounts/list-accounts";
import {
  changeRoleAction,
  disableAccountAction,
  inviteAccountAction,
  resetAccountAction,
} from "./actions";
import { erasePersonAction } from "./donnees/actions";

export const metadata = { title: "Comptes" };

export default async function AccountsPage(props: Query): Promise<ReactNode> {
  const list = await listQuery(props);
  const accounts = await load((actor) => listAccounts(actor, list));
  const actions = {
    changeRole: changeRoleAction,
    disable: disableAccountAction,
    reset: resetAccountAction,
    erase: erasePersonAction,
  };
  return (
    <Page>
      <PageHeader title="Comptes" lead={counted(accounts.total, "compte")}>
        <DialogButton variant="primary" label="Inviter une personne" title="Inviter une personne">
          <LinkForm action={inviteAccountAction} submit="Créer l’invitation">
            <NameFields />
            <EmailField />
            <RoleField current="instructor" />
          </LinkForm>
        </DialogButton>
      </PageHeader>
      <SearchBox label="Nom, adresse ou rôle" value={list.query} />
      {accounts.items.length > 0 ? (
        <AccountTable accounts={accounts.items} actions={actions} />
      ) : (
        <EmptyState title="Aucun compte ne correspond à cette recherche" />
      )}
      <Pager of={accounts} query={{ q: list.query }} />
    </Page>
  );
}
