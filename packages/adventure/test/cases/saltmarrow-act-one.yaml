title: The Tide Clock of Saltmarrow
intro: |
  The Guild sent you because nobody else would go. Saltmarrow's tide clock, which has shut the sea gates twice a day for two hundred years, has stopped, and tonight is the spring tide.

  Behind you, the causeway is already under water.
inventory: [letter]
wearing: [oilskin coat]

rooms:
  - name: Causeway End
    description: The road comes up out of the sea here, hung with bladderwrack. A cobbled street climbs north into the town.
    scenery:
      "bladderwrack, weed, seaweed": Heaps of it. Something glints underneath.
      "sea, water, tide": Grey, and nearer than it was.
      "road, causeway": Gone until morning.
    exits: { north: Market Square }
  - name: Market Square
    description: Shuttered stalls ring a stone cross. The Drowned Duck is west, a chandlery east, the quay southeast and the causeway south. A lane climbs north.
    details:
      - { unless: [{ flag: gull gone }], say: "A gull the size of a terrier guards a nest on top of the cross." }
      - { if: [{ flag: gull gone }], say: The nest on the cross is in ruins. }
    scenery:
      "cross": Worn smooth by weather and gulls.
      "stalls": Everybody has gone to the mainland.
      "gull, bird, seagull": It looks hungry, and criminal.
      "nest": Twigs, string, and something with lenses.
    exits:
      south: Causeway End
      west: Taproom
      east: Chandlery
      southeast: Quay
  - name: Taproom
    description: Low beams and upturned stools. The kitchen is north, behind the bar, and the square is east.
    scenery: { "bar, counter": Scrubbed white., "stools, stool": Stacked out of the way of the flood. }
    exits: { east: Market Square, north: Kitchen }
  - name: Kitchen
    description: The one warm room in Saltmarrow. The taproom is south.
    contents: [oven, tallow]
    exits: { south: Taproom }
  - name: Chandlery
    description: "Bare shelves, and a card that reads: LANTERNS ONE PENNY. GOD SEES YOU. The square is west."
    scenery: { "card, sign": "LANTERNS ONE PENNY. GOD SEES YOU.", "shelves": Bare. }
    contents: [honesty box, cabinet]
    exits: { west: Market Square }
  - name: Quay
    description: Black water heaves a foot below the edge. Steps go up to a net loft, a boathouse lies east, and the square is northwest.
    details:
      - { unless: [{ flag: pot landed }], say: "A cork float bobs just out of reach." }
    scenery: { "float, cork, buoy": It marks a crab pot., "water, sea": Rising. }
    exits:
      northwest: Market Square
      up: Net Loft
  - name: Net Loft
    description: Nets hang in brown curtains. The steps go down.
    scenery: { "nets, net": More hole than net. }
    contents: [boathook, rope]
    exits: { down: Quay }

items:
  - { name: letter, aliases: [commission], description: "The Guild's seal, and your name, misspelt." }
  - { name: oilskin coat, wearable: true, description: It nearly keeps the rain out. }
  - { name: penny, aliases: [coin], description: Green with salt. }
  - { name: oven, fixed: true, container: true, openable: true, contents: [pasty] }
  - { name: pasty, aliases: [pie], description: Mutton. Still hot. }
  - { name: tallow, aliases: [grease, fat], description: A grey lump. }
  - { name: honesty box, fixed: true, container: true, description: A wire runs from its slot to the cabinet. }
  - { name: cabinet, fixed: true, container: true, openable: true, contents: [lantern] }
  - {
      name: lantern,
      aliases: [lamp],
      switchable: true,
      light: true,
      description: A storm lantern with a flint striker.,
    }
  - { name: boathook, aliases: [hook, pole], description: Eight feet of ash. }
  - { name: rope, description: Tarred hemp. }
  - { name: crab pot, container: true, openable: true, contents: [herring] }
  - { name: herring, aliases: [fish, bait], description: Not recent. }
  - { name: spectacles, aliases: [glasses], description: "Engraved: Y. PELL." }

people:
  - {
      name: Brannock,
      aliases: [landlord, innkeeper, man],
      room: Taproom,
      description: He is polishing a glass that he expects to lose.,
    }

verbs:
  - { name: fish, patterns: [hook THING, hook THING with TARGET, fish THING with TARGET], refuse: You catch nothing. }

rules:
  # Act one
  - { when: { move: south }, in: Causeway End, refuse: You would drown. }
  - {
      when: { verb: [search, push, pickup], thing: bladderwrack },
      once: true,
      instead: true,
      do: [{ give: penny }],
      say: Under the weed is a penny.,
      score: 2,
    }
  - { when: { talk: Brannock }, say: '"We''re shut. So is everything."' }
  - {
      when: { talk: Brannock, about: the clock },
      say: '"Stopped the night old Pell died. He hid the works from the bailiffs. Ask his widow."',
    }
  - { when: { talk: Brannock, about: the gull }, say: '"Steals anything shiny. Do anything for a fish."' }
  - when: [{ verb: show, thing: letter, target: Brannock }, { give: letter, to: Brannock }]
    instead: true
    do: [{ set: trusted }]
    say: '"Guild, is it? Then help yourself to the kitchen."'
    score: 3
  - {
      when: { move: north },
      in: Taproom,
      unless: [{ flag: trusted }],
      refuse: '"Not without I know who you are," says Brannock.',
    }
  - {
      when: { verb: put-in, thing: penny, target: honesty box },
      do: [{ remove: penny }, { open: cabinet }, { set: paid }],
      say: "The wire twitches, and the cabinet springs open.",
      score: 5,
    }
  - { when: { verb: open, thing: cabinet }, unless: [{ flag: paid }], refuse: A wire holds it shut. }
  - when: [{ verb: [fish, pull, pickup], thing: float }, { use: boathook }]
    in: Quay
    if: [{ carrying: boathook }]
    unless: [{ flag: pot landed }]
    instead: true
    do: [{ item: crab pot, to: Quay }, { set: pot landed }]
    say: You hook the float and haul a crab pot on to the stones.
    score: 5
  - when: [{ verb: [throw, show], thing: herring }, { use: herring }]
    in: Market Square
    do: [{ remove: herring }, { set: gull gone }, { item: spectacles, to: Market Square }]
    say: The gull takes off so hard that the nest explodes. A pair of spectacles lands at your feet.
    score: 5
goal: { if: [{ carrying: spectacles }, { carrying: lantern }, { carrying: pasty }] }
