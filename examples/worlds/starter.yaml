# A story is a YAML file. Lines that start with # are comments. Change anything, and then try:
#
#   kit adventure FILE          to play it
#   kit map check FILE          to learn whether it can be won, and whether a player can get stuck
#   kit publish FILE OUT.html   to make a web page that plays it

title: Untitled
intro: The ferry is late, and night is falling. Somebody has to ring the bell.
voice: prose

# The player starts in the first room. Each exit goes one way, so give the way back too.
rooms:
  - name: Jetty
    description: Black water slaps at the piles. A hut stands to the north.
    # Scenery can be examined, but not taken.
    scenery: { "water, piles": Cold and deep., hut: A tarred shack with a loft. }
    contents: [iron key]
    exits:
      north: { to: Hut, key: iron key }

  - name: Hut
    description: It smells of tar. A ladder leads up, and the jetty is south.
    scenery: { ladder: It will bear your weight. }
    contents: [mallet]
    exits: { south: Jetty, up: Loft }

  - name: Loft
    description: A bell hangs from the rafters. The way out is down.
    scenery: { bell: It has lost its clapper., rafters: Thick with dust. }
    exits: { down: Hut }

# An item needs an entry here only if you want to say more about it.
items:
  - name: mallet
    aliases: [hammer]
    description: Heavy enough to make a noise.

# Common verbs such as take, open and push are built in. Add your own here.
verbs:
  - { name: ring, patterns: [ring THING, ring THING with TARGET] }

# A rule reads: when this action, if these conditions, do these effects and say this.
# Only the first rule that matches fires, so special cases come first.
rules:
  - when: { verb: climb, thing: ladder }
    do: [{ go: Loft }]

  - when: { verb: [ring, attack], thing: bell }
    if: [{ carrying: mallet }]
    # The refusal, for when a condition fails.
    else: You need something to strike it with.
    do: [{ end: won }]
    say: The bell booms across the water, and a lantern answers.
    # What a player who asks for a hint reads first.
    hint: The bell has no clapper, but the hut has tools.
