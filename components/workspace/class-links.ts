interface ClassLinks {
  home: string;
  exercise: (id: string) => string;
  lesson: string;
  markedCopy?: string;
}

/** Where a student's pages are, or their stand-ins in the instructor's preview. */
export function classLinks(sessionId: string, preview: boolean): ClassLinks {
  const home = preview ? `/seances/${sessionId}/apercu` : `/classe/${sessionId}`;
  const links = { home, lesson: `${home}/lecon`, exercise: (id: string) => `${home}/${id}` };
  return preview ? links : { ...links, markedCopy: `${home}/copie` };
}
