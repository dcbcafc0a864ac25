import { type DemoAccount, instance } from "../instance";
import { settings } from "../settings";

export function waysIn(): { passwords: boolean; ssoName?: string; demoAccounts?: DemoAccount[] } {
  const { PUPITRE_PASSWORDS, PUPITRE_OIDC_ISSUER, PUPITRE_OIDC_NAME } = settings();
  return {
    passwords: PUPITRE_PASSWORDS,
    ssoName: PUPITRE_OIDC_ISSUER && PUPITRE_OIDC_NAME,
    demoAccounts: instance.demoAccounts,
  };
}
