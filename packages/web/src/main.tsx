import { createRoot } from "react-dom/client";
import { App } from "./App.js";
import "./base.css";
import "./games/games.css";

const root = document.getElementById("root");
if (root) createRoot(root).render(<App />);
