/** How many random cases a test takes: a few in `npm test`, and all of them in `npm run test:soak`. */
export function cases(few, all) {
  return process.env.KIT_SOAK ? all : few;
}
