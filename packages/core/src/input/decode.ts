// Bytes, as editors and spreadsheets save them, to clean text.
import { type Either, right } from "fp-ts/lib/Either.js";
import { fail, type Problems } from "./problem.js";

export const MEBIBYTE = 1024 * 1024;

// Windows-1252's characters 0x80 to 0x9F. Node 20's TextDecoder takes them for Latin-1 control codes.
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
const SNIFFED_BYTES = 400;

function utf16Kind(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no byte-order mark, UTF-16 still shows: every plain letter has a zero byte on one side.
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const zeros = (side: number): number => head.filter((byte, i) => byte === 0 && i % 2 === side).length;
  if (zeros(1) > head.length / 8 && zeros(1) > zeros(0)) return "utf-16le";
  return zeros(0) > head.length / 8 ? "utf-16be" : undefined;
}

function decodeBytes(bytes: Uint8Array): string {
  const utf16 = utf16Kind(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    const latin = new TextDecoder("windows-1252").decode(bytes.subarray(marked ? 3 : 0));
    return latin.replace(/[\x80-\x9f]/g, (sign) => WINDOWS_1252.charAt(sign.charCodeAt(0) - 0x80));
  }
}

// A chat window's code fence, and the end-of-file mark of old editors, are not content.
const OPENING_FENCE = /^([ \t\n]*)```[\w-]*[ \t]*\n/;
const END_OF_FILE = "\x1a";

function unwrap(text: string): string {
  const body = text.endsWith(END_OF_FILE) ? text.slice(0, -1) : text;
  const trimmed = body.trimEnd();
  return trimmed.endsWith("\n```") && OPENING_FENCE.test(body)
    ? trimmed.slice(0, -3).replace(OPENING_FENCE, "$1\n")
    : body;
}

/** A file's text with `\n` line ends and no byte-order mark. `what` names the file when it is over the limit. */
export function readText(input: string | Uint8Array, what: string, maxBytes: number): Either<Problems, string> {
  if (input.length > maxBytes) {
    return fail("too-large", `This ${what} is over the limit of ${maxBytes / MEBIBYTE} MiB.`);
  }
  const text = typeof input === "string" ? input : decodeBytes(input);
  return right(unwrap(text.replace(/^\ufeff+/, "").replace(/\r\r?\n|\r/g, "\n")));
}

/** Turns offsets in a text into lines and columns. */
export function locator(text: string): (offset: number) => { line: number; column: number } {
  // Remembers the last answer, so that offsets asked for in order cost one pass.
  let line = 1;
  let start = 0;
  let end = text.indexOf("\n");
  return (offset) => {
    while (offset < start) {
      end = start - 1;
      start = end === 0 ? 0 : text.lastIndexOf("\n", end - 1) + 1;
      line--;
    }
    while (end !== -1 && end < offset) {
      start = end + 1;
      end = text.indexOf("\n", start);
      line++;
    }
    return { line, column: offset - start + 1 };
  };
}
