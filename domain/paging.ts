import { fold } from "./fold";

export const PAGE_SIZE = 50;

export interface Paged<T> {
  items: T[];
  /** From 1. */
  page: number;
  total: number;
}

export function pageNumber(typed: unknown): number {
  const page = Number(typed);
  return Number.isInteger(page) && page >= 1 && page <= 1e6 ? page : 1;
}

export function pageOf<T>(all: T[], page: number): Paged<T> {
  return { items: all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), page, total: all.length };
}

/** Keeps the items that hold every word typed, whatever the case and the accents. */
export function search<T>(all: T[], typed: string, textOf: (item: T) => string): T[] {
  const words = fold(typed).split(/\s+/).filter(Boolean);
  if (words.length === 0) return all;
  return all.filter((item) => {
    const text = fold(textOf(item));
    return words.every((word) => text.includes(word));
  });
}
