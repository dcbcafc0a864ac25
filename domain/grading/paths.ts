export function correctionPath(sessionId: string, exerciseId?: string): string {
  return `/seances/${sessionId}/correction${exerciseId ? `/${exerciseId}` : ""}`;
}

/** The grading screen: on one part or on the whole exercise, from one copy or from the first left. */
export function deskPath(
  sessionId: string,
  exerciseId: string,
  at: { partId?: string; teamId?: string } = {},
): string {
  const query = new URLSearchParams();
  if (at.partId) query.set("partie", at.partId);
  if (at.teamId) query.set("copie", at.teamId);
  return correctionPath(sessionId, exerciseId) + (query.size > 0 ? `?${query.toString()}` : "");
}

export function copyApiPath(sessionId: string, exerciseId: string, teamId: string): string {
  return `/api/sessions/${sessionId}/copies/${exerciseId}/${teamId}`;
}
