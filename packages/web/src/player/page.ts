// A published page is the player's page with a story in it. The kit command and the workshop both make it here.

import { orThrow } from "@kit/core";
import type { GameMap } from "@kit/mapfile";
import { checkMap } from "@kit/mapfile";
import * as v from "valibot";
import { markupComment, stamped } from "../stamp.js";

export interface Edition {
  readonly map: GameMap;
  readonly hasHints: boolean;
}

const OPENING = "<!doctype html>\n<!-- A story published with kit -->\n";
const STORY_ID = "story";

/** The workshop's blank story is called "Untitled". */
export const hasOwnTitle = ({ title = "" }: GameMap): boolean => !/^(?:untitled)?$/i.test(title);

/** What to tell the author of a story that has no title. */
export const titleWarning = (map: GameMap): string | undefined =>
  hasOwnTitle(map)
    ? undefined
    : "Give the story a title. Without one, players find their games only at the same address.";

const escaped = (text: string): string => text.replace(/[&<>"]|\p{Cc}/gu, (sign) => `&#${sign.codePointAt(0)};`);

/** Base64 keeps the story from being read at a glance, and from ending its element. It is no lock. */
function packed(edition: Edition): string {
  const bytes = new TextEncoder().encode(JSON.stringify(edition));
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** `player` is the style and the script, as the build makes them. */
export function publishedPage(player: string, edition: Edition): string {
  const { title = "A story", author, language = "en" } = edition.map;
  const { walkthrough: _, ...withoutWalkthrough } = edition.map;
  const page = `${OPENING}<html lang="${escaped(language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<meta name="author" content="${escaped(author ?? "")}">
<title>${escaped(title)}</title>
<link rel="icon" href="data:,">
</head>
<body>
<div id="root"></div>
<noscript>This story needs JavaScript.</noscript>
<script type="text/plain" id="${STORY_ID}">${packed(edition.hasHints ? edition : { ...edition, map: withoutWalkthrough })}</script>
${player}
</body>
</html>
`;
  return stamped(page, markupComment);
}

export const isPublishedPage = (bytes: Uint8Array): boolean =>
  new TextDecoder()
    .decode(bytes.subarray(0, 2 * OPENING.length))
    .replaceAll("\r", "")
    .startsWith(OPENING);

const editionSchema = v.object({ map: v.unknown(), hasHints: v.boolean() });

/** What `publishedPage` put in a page. Throws if that is damaged. */
export function editionIn(page: {
  getElementById(id: string): { readonly textContent: string | null } | null;
}): Edition {
  const binary = atob(page.getElementById(STORY_ID)?.textContent ?? "");
  const json = new TextDecoder().decode(Uint8Array.from(binary, (sign) => sign.charCodeAt(0)));
  const { map, hasHints } = v.parse(editionSchema, JSON.parse(json));
  return { map: orThrow(checkMap(map)), hasHints };
}
