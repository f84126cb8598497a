import { type ReactNode, useMemo } from "react";
import { adventureKind, randomMap, worlds } from "../kinds.js";
import { newSeed, type PageProps } from "../shell/route.js";
import { solve } from "../shell/solve.js";
import { useSession } from "../shell/useSession.js";
import { NewGame } from "./NewGame.js";
import { StoryScreen } from "./StoryScreen.js";

export function Adventure({ route }: PageProps): ReactNode {
  const { start } = adventureKind;
  const session = useSession(adventureKind, route);
  const { setup } = session.timeline;
  const world = useMemo(
    () => Object.entries(worlds).find(([, map]) => JSON.stringify(map) === JSON.stringify(setup))?.[0],
    [setup],
  );
  return (
    <StoryScreen
      session={session}
      findHint={(save) => solve("adventureHint", save)}
      onPlayAgain={() => start(setup)}
      link={world === undefined ? undefined : { world }}
    >
      <NewGame
        choices={{
          Story: () => start(worlds.story),
          "Cloak of Darkness": () => start(worlds.cloak),
          Saltmarrow: () => start(worlds.saltmarrow),
          House: () => start(worlds.house),
          Random: () => start(randomMap(newSeed())),
        }}
      >
        Write your own in the <a href="#/workshop">workshop</a>, or drop a story’s file on any page.
      </NewGame>
    </StoryScreen>
  );
}
