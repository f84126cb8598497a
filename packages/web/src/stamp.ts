/**
 * kit knows its own output by a comment in it, whose checksum no longer fits once someone has edited the file.
 * @module @kit/web/stamp
 */

import { digestOf } from "./digest.js";

const STAMP = "Written by kit, which will not replace this file once it is edited. Checksum:";
const CHECKSUM = new RegExp(`(?<=${STAMP}) ([0-9a-z]+)`);

/** Puts a comment into a text of some format. */
export type Commenter = (text: string, comment: string) => string;

/** For YAML and plain text. */
export const hashComment: Commenter = (text, comment) => `${text}# ${comment}\n`;
/** For HTML and SVG. */
export const markupComment: Commenter = (text, comment) => `${text.trimEnd()}\n<!-- ${comment} -->\n`;
/** For a JSON object. */
export const jsonComment: Commenter = (text, comment) => text.replace("{", `{\n  "$comment": "${comment}",`);

/** Git and editors change line endings, which loses nobody's work. */
const checksumOf = (text: string): string => digestOf(text.replaceAll("\r\n", "\n"));

/** The text with its stamp. */
export const stamped = (text: string, comment: Commenter): string =>
  comment(text, `${STAMP} ${checksumOf(comment(text, STAMP))}`);

/** Whether a text was ever stamped. */
export const hasStamp = (text: string): boolean => CHECKSUM.test(text);

/** Whether a text is as it was when it was stamped. */
export const isUnedited = (text: string): boolean =>
  CHECKSUM.exec(text)?.[1] === checksumOf(text.replace(CHECKSUM, ""));
