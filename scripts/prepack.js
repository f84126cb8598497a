// Runs before a package is packed or published. Only pnpm replaces `workspace:*` with a version.
if (!/pnpm/.test(process.env.npm_execpath ?? "")) {
  console.error("npm would keep workspace:* in this package, and nobody could install it.");
  console.error("Run `npm run tarballs` in the root, then `npm publish` each file in release/.");
  process.exit(1);
}
