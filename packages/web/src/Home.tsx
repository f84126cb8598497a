import { adventure, execute, viewToImage as mapImage } from "@kit/adventure";
import { defaultConfig, desert, viewToImage as desertImage } from "@kit/desert";
import { arcade, clickTile, examples, gamestateToImage, pipes, viewToImage as pipesImage } from "@kit/pipes";
import { levelSetup, mania } from "kit-worlds/campaign";
import { canyon, canyonConfig } from "kit-worlds/canyon";
import { type ReactNode, useState } from "react";
import { worlds } from "./kinds.js";
import { RecentGames } from "./Recent.js";
import { Picture } from "./shell/Picture.js";

const LOOP = [[2, 2], [3, 2], [3, 1], [2, 1], [2, 3], [2, 4], [3, 4], ...Array.from({ length: 6 }, () => [0, 0])];

/** Each card's picture is a real position, played here. */
function cards(): readonly { page: string; title: string; about: string; svg: string }[] {
  const explored = execute(adventure.start(worlds.story), "s. e. n. s. w. s").state;
  const laid = LOOP.reduce((state, [x = 0, y = 0]) => clickTile(state, x, y).state, pipes.start(examples.crossing));
  const dunes = desert.view(desert.start({ ...defaultConfig, seed: 7 }));
  return [
    {
      page: "adventure",
      title: "Adventure",
      about: "The dormitory has exploded. Get everyone out, by typing what you do.",
      svg: mapImage(adventure.view(explored)),
    },
    {
      page: "pipes",
      title: "Pipes",
      about: "Lay the longest pipeline you can, then let the goo flow.",
      svg: gamestateToImage(laid, { panel: false }),
    },
    {
      page: "campaign",
      title: "Campaign",
      about: "Ten puzzles with one-way pipes, reservoirs and a par to reach.",
      svg: pipesImage(mania.view(mania.start(levelSetup(8))), { panel: false }),
    },
    {
      page: "arcade",
      title: "Arcade",
      about: "The goo will not wait. Build ahead of it.",
      svg: pipesImage(arcade.view(arcade.start({ seed: 1, level: 6 })), { panel: false }),
    },
    {
      page: "desert",
      title: "Desert",
      about: "Dig up treasure and find a portal, before thirst or the worms find you.",
      svg: desertImage(dunes, { panel: false }),
    },
    {
      page: "canyon",
      title: "Canyon",
      about: "A desert with rock, quicksand, oases and scorpions.",
      svg: desertImage(canyon.view(canyon.start({ ...canyonConfig, seed: 7 })), { panel: false }),
    },
  ];
}

export function Home(): ReactNode {
  const [games] = useState(cards);
  return (
    <>
      <h1>Small games, made with kit</h1>
      <p className="lead">
        Every move can be undone, every game is kept for when you come back, and there is always a hint.
      </p>
      <ul className="cards">
        {games.map(({ page, title, about, svg }) => (
          <li key={page} className={`page-${page}`}>
            <a href={`#/${page}`}>
              <Picture svg={svg} decorative />
              <h2>{title}</h2>
              <p>{about}</p>
            </a>
          </li>
        ))}
      </ul>
      <p className="lead">
        Or write a story of your own in the <a href="#/workshop">workshop</a>. The{" "}
        <a href="manual/index.html">manual</a> tells how, and how to build games on kit's libraries.
      </p>
      <h2>Recent games</h2>
      <RecentGames />
    </>
  );
}
