import { type ReactNode, useEffect, useState } from "react";
import { Adventure } from "./games/Adventure.js";
import { Arcade } from "./games/Arcade.js";
import { Canyon, Desert } from "./games/Desert.js";
import { Pipes } from "./games/Pipes.js";
import { Home } from "./Home.js";
import { takeRoute } from "./shell/route.js";

const PAGES = [
  { name: "adventure", title: "Adventure", Page: Adventure },
  { name: "pipes", title: "Pipes", Page: Pipes },
  { name: "arcade", title: "Arcade", Page: Arcade },
  { name: "desert", title: "Desert", Page: Desert },
  { name: "canyon", title: "Canyon", Page: Canyon },
];

export function App(): ReactNode {
  const [route, setRoute] = useState(takeRoute);
  const page = PAGES.find(({ name }) => name === route.page);
  useEffect(() => {
    const follow = (): void => setRoute(takeRoute());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useEffect(() => {
    document.title = page ? `${page.title} · kit` : "kit";
  }, [page]);
  return (
    <div className={`site ${page?.name ?? "home"}`}>
      <header>
        <a className="brand" href="#/">
          kit
        </a>
        <nav aria-label="Games">
          {PAGES.map(({ name, title }) => (
            <a key={name} href={`#/${name}`} aria-current={name === page?.name ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      <main>{page ? <page.Page key={route.visit} query={route.query} /> : <Home />}</main>
    </div>
  );
}
