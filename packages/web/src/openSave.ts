import { formatProblem, maxSaveBytes, savedGameId } from "@kit/core";
import { kindWithId } from "./kinds.js";
import { bytesOf } from "./shell/files.js";

/** Whether a file that cannot be read as a save was meant to be one. */
const looksLikeSave = ({ name }: File, bytes: Uint8Array): boolean =>
  name.endsWith(".kit.json") || /"format"\s*:\s*"kit-save"/.test(new TextDecoder().decode(bytes));

/** Opens a save of any of the games on its own page. Otherwise it says why not, and whether the file is a save at all. */
export async function openSave(file: File): Promise<{ isSave: boolean; message: string } | undefined> {
  const bytes = await bytesOf(file, maxSaveBytes).catch(() => undefined);
  if (!bytes) return { isSave: false, message: `${file.name} cannot be read.` };
  const id = savedGameId(bytes);
  if (id._tag === "Left") return { isSave: looksLikeSave(file, bytes), message: formatProblem(id.left[0], file.name) };
  const kind = kindWithId(id.right);
  if (!kind)
    return { isSave: true, message: `${file.name} is a save of "${id.right}", which this site does not have.` };
  const problems = kind.load(bytes, file.name);
  return problems && { isSave: true, message: formatProblem(problems[0], file.name) };
}
