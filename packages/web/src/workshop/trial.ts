// The games that an author starts from the workshop.

import type { AdventureTimeline } from "@kit/adventure";
import { adventureKind } from "../kinds.js";
import type { Notice } from "../shell/notice.js";
import { glance } from "../storage/header.js";
import { deleteRecord, readRecord } from "../storage/records.js";
import { recall, remember } from "../storage/tab.js";

const TRIAL_KEY = "trial-game";

/** Goes to a game. It takes the place of the last one that was started here, unless the author typed in that. */
export function tryOut(timeline: AdventureTimeline, notice?: Notice): void {
  const last = recall(TRIAL_KEY);
  const { site } = glance((last && readRecord(last)) || "");
  if (last && site && !site.transcript) deleteRecord(last);
  remember(TRIAL_KEY, adventureKind.enter(timeline, notice));
}
