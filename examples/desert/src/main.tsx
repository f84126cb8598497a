import { createRoot } from "react-dom/client";
import { Desert } from "./Desert.js";

const root = document.getElementById("root");
if (root) createRoot(root).render(<Desert />);
