import { buildSite, setUp } from "./workspace.js";

setUp();
if (process.argv.includes("--site")) buildSite();
