import { library } from "../../tsup.base.js";

export default library(["index", "grid", "search", "agent", "testing", "internal"]);
