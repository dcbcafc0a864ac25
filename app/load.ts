import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import type { Actor } from "@/domain/accounts";
import { pageNumber } from "@/domain/paging";
import { isRefusal } from "@/domain/refusal";
import { actorFromCookies } from "@/server/auth/actor";
import { REQUEST_PATH_HEADER } from "@/server/start/headers";

export interface IdParams {
  params: Promise<{ id: string }>;
}

export interface Query {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

export const currentActor = cache(async (): Promise<Actor | null> =>
  actorFromCookies((await headers()).get("cookie")),
);

/** A page's data. A visitor is sent to sign in, and someone who is refused gets "not found". */
export async function load<T>(read: (actor: Actor) => T | Promise<T>): Promise<T> {
  const actor = await currentActor();
  if (!actor) {
    const path = (await headers()).get(REQUEST_PATH_HEADER) ?? "/";
    redirect(path === "/" ? "/connexion" : `/connexion?suite=${encodeURIComponent(path)}`);
  }
  try {
    return await read(actor);
  } catch (error) {
    if (isRefusal(error) && error.code === "forbidden") notFound();
    throw error;
  }
}

/** The `?q=` and `?page=` of a list. */
export async function listQuery({ searchParams }: Query): Promise<{ query: string; page: number }> {
  const { q, page } = await searchParams;
  return { query: typeof q === "string" ? q : "", page: pageNumber(page) };
}
