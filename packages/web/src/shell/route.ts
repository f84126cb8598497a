// Addresses: `#/pipes` is the latest game there, `#/pipes/ID` one kept game, and `#/pipes?seed=7` a level to start.
import type { Notice } from "./notice.js";

export interface Route {
  readonly page: string;
  readonly id: string | undefined;
  readonly query: URLSearchParams;
  /** Differs for each navigation, so that following a link starts its level even on the same page. */
  readonly visit: number;
  /** What to tell the player on arriving. */
  readonly notice: Notice | undefined;
}

export interface PageProps {
  readonly route: Route;
}

let visits = 0;
let carried: Notice | undefined;

export function takeRoute(): Route {
  const [path = "", ...query] = location.hash.replace(/^#\/?/, "").split("?");
  const [page = "", id] = path.split("/");
  const notice = carried;
  carried = undefined;
  return { page, id: id || undefined, query: new URLSearchParams(query.join("?")), visit: visits++, notice };
}

export const addressOf = (page: string, id: string): string => `#/${page}/${id}`;

/** Goes to an address, which Back can leave again. */
export function go(address: string, notice?: Notice): void {
  carried = notice;
  location.hash = address;
}

export function linkTo(page: string, query: Record<string, string>): string {
  return new URL(`#/${page}?${new URLSearchParams(query)}`, location.href).href;
}

export function newSeed(): string {
  return String(1 + Math.floor(Math.random() * 99_999));
}
