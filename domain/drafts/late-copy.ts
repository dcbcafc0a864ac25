/** The restitution counts, since it shows the corrigé to the room. */
export function cameAfterCorrige(
  receivedAt: Date,
  session: { restitutionHeldAt: Date | null },
  members: { corrigeShownAt: Date | null }[],
): boolean {
  const shown = [session.restitutionHeldAt, ...members.map((member) => member.corrigeShownAt)];
  return shown.some((shownAt) => shownAt !== null && shownAt <= receivedAt);
}
