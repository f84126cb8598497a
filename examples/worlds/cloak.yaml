# After Roger Firth's specification of Cloak of Darkness.
title: Cloak of Darkness
intro: The rain has driven you into the opera house, and nobody else seems to have come.
voice: prose
wearing: [velvet cloak]
counters:
  scuffs: 0

rooms:
  - name: Foyer
    description: Red plush, gilt and silence. A bar lies to the south and a cloakroom to the west. The street is north.
    exits: { south: Bar, west: Cloakroom }
  - name: Cloakroom
    description: Of all the hooks that once lined these walls, one is left.
    contents: [brass hook]
    exits: { east: Foyer }
  - name: Bar
    description: The bottles are gone. Somebody has written a message in the sawdust on the floor.
    dark: { if: [{ carrying: velvet cloak }] }
    scenery: { "message, sawdust": "" }
    exits: { north: Foyer }

items:
  - name: velvet cloak
    wearable: true
    description: It is so black that it seems to drink the light around it.
  - { name: brass hook, aliases: [peg], fixed: true, supporter: true }

verbs:
  - { name: put-on, patterns: [hang THING on TARGET, hang up THING on TARGET] }

rules:
  - { when: { move: north }, in: Foyer, refuse: "You have only just got out of the rain, and it is getting worse." }
  - when: { verb: [drop, put-on], thing: velvet cloak }
    in: Cloakroom
    score: 1
  - { when: { move: north }, in: Bar, if: [{ dark: true }], say: You back out towards the light. }
  - when: any
    if: [{ dark: true }]
    instead: true
    do: [{ counter: scuffs, add: 1 }]
    say: You blunder about in the dark, and something on the floor scuffs under your feet.
  - { when: { drop: velvet cloak }, refuse: This is no place to leave a good cloak. }
  - when: { examine: message }
    if: [{ counter: scuffs, atMost: 1 }]
    do: [{ end: won }]
    say: "The letters are still clear: YOU HAVE WON."
    score: 1
  - when: { examine: message }
    do: [{ end: lost }]
    say: "Your feet have left just enough of it to read: YOU HAVE LOST."

deadEnds:
  - if: [{ counter: scuffs, atLeast: 2 }]
