import { library } from "../../tsup.base.js";

export default library(["index", "trizbort", "textworld", "language", "drawing"]);
