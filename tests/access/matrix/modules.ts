import { importSheet } from "@/server/sheets/import-sheet";
import { type Row, STAFF, TEACHERS, type World } from "../rows";

const file = { name: "td.md", bytes: new TextEncoder().encode("## Exercice 1\n\nCalculez.") };
const ownSheet = async ({ instructor }: World) => ({
  ...(await importSheet(instructor, file)),
  version: 1,
});

export const rows: Row[] = [
  { entry: "page /modules", allow: STAFF },
  {
    entry: "page /modules/[id]",
    allow: STAFF,
    request: () => "/modules/architecture-multi-agents?partie=1",
  },
  {
    entry: "page /modules/[id]",
    allow: TEACHERS,
    request: async (world) => `/modules/${(await ownSheet(world)).id}`,
  },
  {
    entry: "page /modules/[id]/relecture",
    allow: TEACHERS,
    request: async (world) => `/modules/${(await ownSheet(world)).id}/relecture`,
  },
  { entry: "action importSheetAction", allow: STAFF, request: () => file },
  {
    entry: "action editSheetAction",
    allow: TEACHERS,
    request: async (world) => ({
      ...(await ownSheet(world)),
      kind: "module",
      title: "TD",
      minutes: 30,
    }),
  },
  { entry: "action confirmSheetAction", allow: TEACHERS, request: ownSheet },
  { entry: "action deleteSheetAction", allow: TEACHERS, request: ownSheet },
];
