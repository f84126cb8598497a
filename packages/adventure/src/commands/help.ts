export const BASIC_HELP = `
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
exit:        quit the game`;

export const FULL_HELP = `
look (l):                   describe the current room and its contents
north, east, south, west:   move that way (n, e, s, w; also ne, se, sw, nw)
up, down, in, out:          move that way (u, d)
go to <room>:               walk to a room you have already seen
exits, map:                 list the ways out, or the rooms you have seen
inventory (i):              list what items you're currently carrying
get <item>, take <item>:    pick up an item; also get all, get all except <item>
drop <item>:                drop an item you're currently carrying
examine <thing> (x):        look closely at an item or a person
use <item>:                 use an item, or unlock an exit with it
unlock <direction>:         unlock that exit with a key you're carrying
talk to <person>:           greet someone, and learn what to ask
ask <person> about <topic>: ask about one of their topics
give <item> to <person>:    hand an item over
again (g):                  repeat the last command
undo, redo:                 take back a move or play it again; also undo 3
hint:                       suggest the next useful command
score:                      show your score
save:                       save the game
help all:                   print this list
exit:                       quit the game

"it" means the last thing you named. Join commands with "." or "then".`;
