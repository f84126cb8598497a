// `npm run fuzz [CASES [SEED]]`: the long run of the fuzz tests.
import { install, pnpm } from "./workspace.js";

const [cases = "1000000", seed = "long"] = process.argv.slice(2);
install();
Object.assign(process.env, { KIT_FUZZ_CASES: cases, KIT_FUZZ_SEED: seed });
pnpm(["exec", "vitest", "run", "--project=unit", "test/fuzz.test.ts", "--reporter=verbose", "--testTimeout=0"]);
