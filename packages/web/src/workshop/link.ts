// A story in an address. "deflate" ends in a checksum, so a link that was cut or altered is noticed.
import { linkTo } from "../shell/route.js";
import { STORY_LIMIT } from "./source.js";

/** The address that opens a story in the workshop. Rejects if the story is too large for `storyOf`. */
export async function linkToStory(story: string): Promise<string> {
  const plain = new Blob([story]);
  if (plain.size > STORY_LIMIT.bytes)
    throw new Error(`This story is over a link's limit of ${STORY_LIMIT.inWords}. Download it instead.`);
  const packed = await new Response(plain.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return linkTo("workshop", { story: code });
}

/** Gives up, with nothing, as soon as the limit is passed. */
async function inflate(code: string): Promise<string | undefined> {
  const packed = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (sign) => sign.charCodeAt(0));
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let story = "";
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > STORY_LIMIT.bytes) return undefined;
    story += decoder.decode(part.value, { stream: true });
  }
  return story + decoder.decode();
}

/** The story in a link's `story` parameter. Rejects with a message for the user. */
export async function storyOf(code: string): Promise<string> {
  const story = await inflate(code).catch(() => {
    throw new Error("This link is damaged, perhaps cut short. Ask for it again.");
  });
  if (story === undefined) throw new Error(`The story in this link is over the limit of ${STORY_LIMIT.inWords}.`);
  return story;
}
