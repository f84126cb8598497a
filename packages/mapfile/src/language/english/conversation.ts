// The catalogue, last part: what only a conversation, a hint or an app says.

/** For a story whose rules have hints. */
export const NUDGE_TEXTS = { nudged: "Ask for another hint to be told the command." };

export const CONVERSATION_TEXTS = {
  "word-ordinals": "first, second, third, fourth, fifth",
  "word-transcript": "transcript, script",
  "no-oops": "There is nothing to correct.",
  "undo-one": "Undid one move. You are in {room}.",
  "undo-many": "Undid {count} moves. You are in {room}.",
  "redo-one": "Redid one move. You are in {room}.",
  "redo-many": "Redid {count} moves. You are in {room}.",
  restarted: 'You are back at the start. Until you move, "redo {count}" brings your game back.',
  verbose: "Every room will be shown in full as you enter it.",
  brief: 'A room with no description will wait for "look".',
  prompt: "Enter a command:",
  ended: 'Type "undo" to take that back, or "exit" to leave.',
  "hint-next": "Try: {command}",
  "hint-won": "You have already won.",
  "hint-no-goal": "This story has no goal. Explore as you like.",
  "hint-unknown": "No hint: the search ran out of budget.",
  "hint-unwinnable": "This game cannot be won, even from the start.",
  "hint-lost": "The game can no longer be won. The search ran out of budget before it found how far to undo.",
  "hint-undo-one": 'The game can no longer be won. One undo would mend it: type "undo".',
  "hint-undo-many": 'The game can no longer be won. {count} undos would mend it: type "undo {count}".',
};
