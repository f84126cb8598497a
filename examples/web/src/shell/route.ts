export interface Route {
  readonly page: string;
  readonly query: URLSearchParams;
  /** Differs for each navigation, so that following a link starts its level even on the same page. */
  readonly visit: number;
}

export interface PageProps {
  readonly query: URLSearchParams;
}

let visits = 0;

/** Reads the address, and takes the level out of it: a reload should go on with the game, not start it again. */
export function takeRoute(): Route {
  const [page = "", ...query] = location.hash.replace(/^#\/?/, "").split("?");
  if (query.length > 0) history.replaceState(null, "", `#/${page}`);
  return { page, query: new URLSearchParams(query.join("?")), visit: visits++ };
}

export function linkTo(query: Record<string, string>): string {
  return `${location.href}?${new URLSearchParams(query)}`;
}

export function newSeed(): string {
  return String(1 + Math.floor(Math.random() * 99_999));
}
