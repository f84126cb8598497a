// The catalogue, second part: what the parser and the commands say.

/** For some messages, an older one that will do. A story that rewords only the older one gets its own words for both. */
export const STAND_INS: Readonly<Record<string, string>> = { "way-none": "no-exit", received: "picked-up" };

export const COMMAND_TEXTS = {
  "word-all": "all, everything, every, each",
  "word-both": "both",
  "word-except": "except for, except, but",
  "word-then": "then",
  "word-it": "it, that",
  "word-him": "him, he, his, mr, sir",
  "word-her": "her, she, mrs, ms, miss",
  "word-them": "them, those",
  "word-me": "me, myself, self",
  "word-hello": "hello, hi, hey",
  "word-anything": "anything",
  "word-door": "door, doors, gate, lock, latch, hatch, exit, way",
  "word-surroundings": "floor, ground, room, wall, walls, ceiling",
  "word-floor": "floor, ground, room, here",
  "word-fillers": "one, ones, of, to",
  "word-titles": "mr, mrs, ms, dr, st",
  "word-plurals": "s, es",
  "word-numbers": "one, two, three, four, five, six, seven, eight, nine, ten",

  "unknown-command": "I don't know that command.",
  "did-you-mean": 'Did you mean "{word}"?',
  "too-long": "That line is over the limit of 10,000 characters.",
  partly: 'I only understood you as far as "{command}".',
  absent: "There is no {word} here.",
  "absent-examine": "There is no {word} here.",
  "absent-lock": "There is no {word} here.",
  "absent-exception": "There is no {word} here to leave out.",
  "no-pronoun": 'I am not sure what "{word}" means here.',
  "too-few": "There are not that many here.",
  "just-one": "You can do that with only one thing at a time.",
  "none-pickup": "There is nothing here to take.",
  "none-from": "There is nothing there to take.",
  "none-drop": "You have nothing to drop.",
  none: "You have nothing to do that with.",
  unimportant: "That is there, but it is not important.",
  "examine-me": "You look much as you always do.",
  "not-me": "That would do you no good.",
  which: "Which do you mean: {list}?",
  what: "What do you want to {command}?",
  where: "Where do you want to go?",
  topics: "You can ask {thing} about: {list}.",
  "wrong-key": "That does not unlock it.",
  "way-open": "It is already open.",
  "way-clear": "The way {direction} leads to {room}.",
  "way-none": "Nothing lies that way.",
  "way-stays": "It stays as it is.",
  already: "{Thing} {is|are} already {word}.",
  "in-itself": "You can't put anything inside itself.",
  "not-in": "{Thing} {is|are} not there.",
  "first-taking": "(first taking {thing} from {target})",
  "no-use-on": "You can't use {thing} on that.",
  cannot: "You can't {command} {thing}.",
  "no-verb": "Nothing happens.",

  "no-room": "You haven't seen a room like that. Name a direction, or a room that you have been in.",
  "which-room": "Say which: go to {list}.",
  "already-there": "You are already in {room}.",
  "no-route": "You don't know a way to {room} from here.",
  "no-back": "You have not come from anywhere yet.",
  "rooms-seen": "Rooms you have seen:",
  "no-score": "This game keeps no score.",
  "no-again": "There is nothing to repeat.",
  "no-undo": "There is nothing to undo.",
  "no-redo": "There is nothing to redo.",
  noted: "Noted.",
  quitting: "Quitting game.",
  "no-memory": "That is not possible here.",
  about: "This game has no title or introduction.",

  "help-basic": `
look:        display the name of the current room and its contents
north:       move north
east:        move east
south:       move south
west:        move west
up:          move up
down:        move down
inventory:   list what items you're currently carrying
get <item>:  pick up an item currently in the room
drop <item>: drop an item you're currently carrying
help:        print this list
exit:        quit the game`,
  "help-others": "Other verbs: {list}.",
  "help-end":
    '"it" means the last thing you named. Join commands with "." or "then".\n"transcript" writes down the game so far, with any notes that you type after a "*".',
};
