// Other people's files, from the folder that KIT_CORPUS names. Without it, the rows that need them are left out.
import { readdirSync } from "node:fs";
import { join } from "node:path";

/** The full paths of the files in one folder of maps. */
export function corpusMaps(folder: string, extension: string): string[] {
  const corpus = process.env.KIT_CORPUS;
  const names = corpus ? readdirSync(join(corpus, "maps", folder)) : [];
  return names.filter((name) => name.endsWith(extension)).map((name) => join(corpus ?? "", "maps", folder, name));
}
