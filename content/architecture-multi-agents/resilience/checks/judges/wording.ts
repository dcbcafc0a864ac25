import type { Run } from "../run";

export const decimal = (value: number, digits = 1): string =>
  String(Number(value.toFixed(digits))).replace(".", ",");

export const duration = (ms: number): string =>
  ms < 1000 ? `${decimal(ms, 0)} ms` : `${decimal(ms / 1000)} s`;

export const when = (run: Run, at: number): string => `t = ${decimal((at - run.origin) / 1000)} s`;

export const ordinal = (rank: number): string => (rank === 1 ? "1er" : `${rank}e`);

export const count = (amount: number, noun: string): string =>
  `${amount} ${noun}${amount > 1 ? "s" : ""}`;

export const quoted = (text: string | undefined): string =>
  text ? `« ${text.length > 80 ? `${text.slice(0, 80)}…` : text} »` : "vide ou du mauvais type";
