title: The Tide Clock of Saltmarrow
author: the kit project
intro: |
  The Guild sent you because nobody else would go. Saltmarrow's tide clock, which has shut the sea gates twice a day for two hundred years, has stopped, and tonight is the spring tide.

  Behind you, the causeway is already under water.
voice: prose
inventory: [letter]
wearing: [oilskin coat]
# The two endings exclude each other.
maxScore: 105
counters:
  tide: { start: 14, max: 14 }
# Once the clock is wound, a player who dawdles is meant to lose.
deadEnds: [{ clock: tide }]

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
      - { unless: [{ gone: gull }], say: "A gull the size of a terrier guards a nest on top of the cross." }
      - { if: [{ gone: gull }], say: The nest on the cross is in ruins. }
    scenery:
      "cross": Worn smooth by weather and gulls.
      "stalls": Everybody has gone to the mainland.
    contents: [gull, nest]
    exits:
      south: Causeway End
      west: Taproom
      east: Chandlery
      southeast: Quay
      north: Church Lane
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
      - { if: [{ here: float }], say: "A cork float bobs just out of reach." }
    scenery: { "water, sea": Rising. }
    contents: [float]
    exits:
      northwest: Market Square
      up: Net Loft
      east: { to: Boathouse, key: boathouse key, locked: The boathouse is padlocked. }
  - name: Net Loft
    description: Nets hang in brown curtains. The steps go down.
    scenery: { "nets, net": More hole than net. }
    contents: [boathook, rope]
    exits: { down: Quay }
  - name: Church Lane
    description: The lane runs from the square, south, to the churchyard, north. A garden gate opens west.
    scenery: { gate: It has not shut for years. }
    exits: { south: Market Square, north: Churchyard, west: Garden }
  - name: Garden
    description: Salt has killed everything but the rosemary. A cottage is west, and the lane east.
    scenery: { rosemary: For remembrance. }
    contents: [shears]
    exits: { east: Church Lane, west: Parlour }
  - name: Parlour
    description: Forty clocks, all stopped at ten past four. The garden is east.
    scenery: { "clocks": She stopped them when he died. }
    exits: { east: Garden }
  - name: Churchyard
    description: Headstones lean inland. The church is north, the clock tower east and the lane south.
    details:
      - { unless: [{ gone: brambles }], say: Brambles smother the newest grave. }
      - { if: [{ gone: brambles }], say: The newest grave stands clear among cut stems. }
    contents: [brambles, grave]
    exits:
      south: Church Lane
      north: { to: Nave, door: church door }
      east: Tower Foot
  - name: Nave
    description: Box pews, and a smell of low tide. A hymn board hangs by the pulpit. The vestry is west, and the door south.
    details:
      - { if: [{ flag: crypt open }], say: "The pulpit has swung aside, and steps lead down." }
    scenery:
      "hymn board, board, dials": Its numbers are on brass dials, which could be set.
      "pulpit": There are curved scratches on the floor beside it.
      "pews": Damp.
    exits:
      south: { to: Churchyard, door: church door }
      west: Vestry
      down: { to: Crypt, if: [{ flag: crypt open }] }
  - name: Vestry
    description: A cupboard of a room, with a cupboard in it. The nave is east.
    contents: [cupboard]
    exits: { east: Nave }
  - name: Tower Foot
    description: Weights hang motionless in the shaft. An iron hatch closes the stair up. The churchyard is west.
    details:
      - { if: [{ flag: greased }], say: The hatch now swings at a touch. }
    scenery: { "hatch, hinges, hinge": Its hinges are rusted solid., "weights": Each as big as a calf. }
    exits:
      west: Churchyard
      up: Clock Room
  - name: Crypt
    dark: true
    description: Squat pillars stand in an inch of water. Steps go up, an arch opens east, and a passage slopes north.
    scenery: { pillars: Norman. }
    contents: [sarcophagus]
    exits: { up: Nave, east: Ossuary, north: Sluice Chamber }
  - name: Ossuary
    dark: true
    description: Skulls to the ceiling. The crypt is west.
    scenery: { "skulls, skull, bones": One of them has a very bright tooth. }
    exits: { west: Crypt }
  - name: Sluice Chamber
    description: Green light falls through a grating on the sea gates. A lever stands beside them. The crypt is south.
    details:
      - { if: [{ flag: running }], say: "Overhead, the drive shaft is turning." }
    scenery: { "gates, sea gates": Wide open., "grating": Out of reach., "lever": It couples the gates to the clock. }
    exits: { south: Crypt }
  - name: Clock Room
    description: The tide clock fills the room. A ladder goes up, and the stair down.
    details:
      - { unless: [{ flag: running }], say: It is horribly quiet. }
      - { if: [{ flag: running }], say: The floor shakes with each tick. }
    contents: [clock]
    exits: { down: Tower Foot, up: Belfry }
  - name: Belfry
    description: Wind, and one great bell. The ladder goes down.
    scenery: { "bell, clapper": "Something is wedged high inside it. If only it had a rope." }
    exits: { down: Clock Room }
  - name: Boathouse
    description: One skiff is left, with its oars. The quay is west.
    scenery: { "skiff, boat, oars": "It would get you to the mainland, where silver sells well." }
    exits: { west: Quay }

items:
  - { name: letter, aliases: [commission], description: "The Guild's seal, and your name, misspelt." }
  - { name: oilskin coat, wearable: true, description: It nearly keeps the rain out. }
  - { name: penny, aliases: [coin], description: Green with salt. }
  - { name: gull, aliases: [bird, seagull], scenery: true, description: "It looks hungry, and criminal." }
  - name: nest
    scenery: true
    description: Twigs and string.
    details: [{ unless: [{ gone: gull }], say: Something in it has lenses. }]
  - { name: float, aliases: [cork, buoy], scenery: true, description: It marks a crab pot. }
  - { name: brambles, plural: true, aliases: [bramble, thorns], scenery: true, description: Thick as cable. }
  - name: grave
    aliases: [headstone, stone]
    scenery: true
    description: You cannot see it for brambles.
  - { name: oven, fixed: true, container: true, openable: true, contents: [pasty] }
  - { name: pasty, aliases: [pie], description: Mutton. Still hot. }
  - { name: tallow, article: some, aliases: [grease, fat], description: A grey lump. }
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
  - { name: crab pot, fixed: true, container: true, openable: true, contents: [herring] }
  - { name: herring, aliases: [fish, bait], description: Not recent. }
  - { name: spectacles, plural: true, aliases: [glasses], description: "Engraved: Y. PELL." }
  - { name: shears, plural: true, description: Sharp. }
  - { name: church key, description: As long as your hand. }
  - { name: church door, openable: true, key: church key }
  - { name: notebook, description: "Old Pell's shorthand. Only family could read it." }
  - { name: cupboard, fixed: true, container: true, openable: true, contents: [crowbar, notebook] }
  - { name: crowbar, description: An odd thing for a vicar to keep. }
  - { name: sarcophagus, aliases: [tomb, lid], fixed: true, container: true, openable: true, contents: [pendulum] }
  - { name: pendulum, description: Twenty pounds of solid silver. }
  - { name: pinion, aliases: [gear, cog, tooth], description: "Brass, with nine leaves." }
  - { name: crank, aliases: [handle], description: It has a square socket. }
  - {
      name: clock,
      aliases: [tide clock, movement],
      fixed: true,
      container: true,
      description: "It needs a pinion, a pendulum, and winding.",
    }
  - { name: boathouse key, description: Tied to a cork. }

people:
  - name: Brannock
    aliases: [landlord, innkeeper, man]
    room: Taproom
    description: He is polishing a glass that he expects to lose.
    topics:
      the clock: '"Stopped the night old Pell died. He hid the works from the bailiffs. Ask his widow."'
      the gull: '"Steals anything shiny. Do anything for a fish."'
  - name: Wick
    aliases: [boy]
    room: Church Lane
    description: He is about nine, and mostly knees.
    # He roams in search of food, but stays to stare at a stranger.
    route: { rooms: [Market Square, Church Lane], every: 4, unless: [{ flag: fed }, { here: Wick }] }
    topics:
      the bell: '"Old Pell went up there with a handle and came down without."'
  - name: Widow Pell
    aliases: [ysolde, woman]
    room: Parlour
    description: She peers a little to your left.
    topics:
      "her husband, Pell": '"He wrote everything down. I never could keep his grave tidy."'

verbs:
  - { name: fish, patterns: [hook THING, hook THING with TARGET, fish THING with TARGET], refuse: You catch nothing. }
  - {
      name: grease,
      patterns: [grease|oil|lubricate THING, grease|oil|lubricate THING with TARGET],
      refuse: That needs no greasing.,
    }
  - { name: dial, patterns: [set THING to NUMBER, turn THING to NUMBER], refuse: That has no dials. }
  - { name: wind, patterns: [wind THING, wind up THING, wind THING with TARGET], refuse: That does not wind. }
  - { name: ring, patterns: [ring THING], refuse: It does not ring. }
  - { name: row, patterns: [row, row|launch THING], refuse: You are not in a boat. }
  - { name: put-in, patterns: [hang|fit THING in|on TARGET] }

rules:
  # Act one
  - { when: { move: south }, in: Causeway End, refuse: You would drown. }
  - when: { verb: [search, push, pickup], thing: bladderwrack }
    once: true
    instead: true
    do: [{ give: penny }]
    say: Under the weed is a penny.
    score: 2
    hint: Something glints where the road comes out of the sea.
  - when: { talk: Brannock }
    say: { sequence: ['"We''re shut. So is everything."', '"Still shut."'] }
  - when: [{ verb: show, thing: letter, target: Brannock }, { give: letter, to: Brannock }]
    instead: true
    do: [{ set: trusted }]
    say: '"Guild, is it? Then help yourself to the kitchen."'
    score: 3
    hint: The landlord would be friendlier if he knew who sent you.
  - {
      when: { move: north },
      in: Taproom,
      if: [{ flag: trusted }],
      else: '"Not without I know who you are," says Brannock.',
    }
  - when: { verb: put-in, thing: penny, target: honesty box }
    do: [{ remove: penny }, { open: cabinet }, { set: paid }]
    say: The wire twitches, and the cabinet springs open.
    score: 5
    hint: The chandler has gone, but he trusts you to pay.
  - { when: { verb: open, thing: cabinet }, if: [{ flag: paid }], else: A wire holds it shut. }
  - when: [{ verb: [fish, pull, pickup], thing: float }, { use: boathook }]
    in: Quay
    if: [{ carrying: boathook }, { here: float }]
    instead: true
    do: [{ remove: float }, { drop: crab pot }]
    say: You hook the float and haul a crab pot on to the stones.
    score: 5
    hint: With a longer arm, you could reach that float off the quay.
  - when: [{ verb: [throw, show], thing: herring }, { use: herring }, { verb: give, thing: herring, target: gull }]
    in: Market Square
    instead: true
    do: [{ remove: herring }, { remove: gull }, { drop: spectacles }]
    say: The gull takes off so hard that the nest explodes. A pair of spectacles lands at your feet.
    score: 5
    hint: The gull would leave its nest for a fish.
  # Act two
  - { when: { talk: Wick }, unless: [{ flag: fed }], say: '"I''ve got the church key and I''m starving."' }
  - { when: { talk: Wick }, say: '"Got any more?"' }
  - when: { give: pasty, to: Wick }
    do: [{ give: church key }, { set: fed }]
    say: The pasty vanishes. He hands you a key.
    score: 5
    hint: The boy is starving, and one room in town is still warm.
  - { when: { talk: Widow Pell }, say: '"Is that the Guild? I can''t see a thing."' }
  - when: { give: spectacles, to: Widow Pell }
    do: [{ set: sighted }]
    say: '"Oh! You''re younger than you sound."'
    score: 5
    hint: The spectacles have a name on them.
  - when: [{ verb: show, thing: notebook, target: Widow Pell }, { give: notebook, to: Widow Pell }]
    if: [{ flag: sighted }]
    else: '"Not without my spectacles."'
    instead: true
    do: [{ set: told }]
    say: '"It says: set the board to the hymn on my stone."'
    score: 5
    hint: Old Pell left his notes in the vestry, and only family could read them.
  - when: { verb: cut, thing: brambles }
    if: [{ carrying: shears }]
    else: You have nothing sharp enough.
    do: [{ remove: brambles }]
    say: You cut the grave free.
    score: 5
    hint: Somebody should tidy the newest grave. A gardener would have the tool.
  - when: { examine: grave }
    if: [{ gone: brambles }]
    do: [{ set: number }]
    say: JOSIAH PELL. HYMN 317.
    hint: The headstone can be read now.
  - when: { verb: dial, thing: hymn board, text: 317 }
    if: [{ flag: told }, { flag: number }]
    once: true
    do: [{ set: crypt open }]
    say: The pulpit grinds aside.
    score: 10
    hint: You know which hymn old Pell wanted.
  - { when: { verb: dial, thing: hymn board }, refuse: "The dials show {text}, and slip back. You are only guessing." }
  - when: [{ verb: [grease, rub], thing: hatch }, { use: tallow }]
    in: Tower Foot
    if: [{ carrying: tallow }]
    do: [{ remove: tallow }, { set: greased }]
    say: You work the tallow into the hinges.
    score: 5
    hint: The hatch in the tower needs fat more than force.
  # Act three
  - { when: { move: up }, in: Tower Foot, if: [{ flag: greased }], else: The hatch is rusted shut. }
  - when: { verb: [pry, open], thing: sarcophagus }
    if: [{ not: { open: sarcophagus } }, { carrying: crowbar, else: Your fingers are not enough. }]
    instead: true
    do: [{ open: sarcophagus }]
    say: "The lid shrieks aside. No bones: a pendulum."
    score: 5
    hint: The vicar kept an odd tool, and the crypt has a heavy lid.
  - when: { verb: search, thing: skulls }
    once: true
    do: [{ give: pinion }]
    say: The bright tooth is a brass pinion.
    score: 5
    hint: One of the dead has a very bright tooth.
  - when: { verb: tie, thing: rope, target: bell }
    if: [{ carrying: rope }]
    do: [{ remove: rope }, { set: roped }]
    say: You tie the rope to the clapper.
    score: 5
    hint: The bell lacks something that the net loft has.
  - when: { verb: [ring, pull], thing: bell }
    if: [{ flag: roped }]
    once: true
    do: [{ drop: crank }]
    say: BONG. A crank drops out of the bell.
    score: 5
    hint: A good shake would free whatever is wedged in the bell.
  - when: { verb: wind, thing: clock }
    if:
      - { not: { flag: running }, else: It is going already. }
      - { item: pinion, inside: clock, else: It needs its pinion. }
      - { item: pendulum, inside: clock, else: It needs its pendulum. }
      - { carrying: crank, else: You need a crank. }
    do: [{ set: running }]
    say: "Tick. The tide hand stands a hair from FLOOD: you have minutes to couple the gates."
    score: 10
    hint: The clock wants its parts put back, and then winding.
  - { when: [{ pickup: pinion }, { pickup: pendulum }], if: [{ flag: running }], refuse: Not while it is going. }
  - when: { verb: pull, thing: lever }
    if: [{ flag: running }]
    else: It flops back. The clock is not going.
    do: [{ end: won }]
    ending: saved
    say: The gates boom shut. Saltmarrow will be there in the morning.
    score: 20
    hint: The sea gates are under the church. Hurry.
  - when: { talk: Brannock, about: the boat }
    if: [{ flag: trusted }]
    once: true
    do: [{ give: boathouse key }]
    say: '"If it goes badly, save yourself." He gives you a key.'
  - when: { verb: row }
    in: Boathouse
    if: [{ carrying: pendulum }]
    else: Not with empty hands.
    do: [{ end: won }]
    ending: rich
    say: You are rich. On still nights you think you hear a bell under the water.
    score: 1
  # Nothing can be lost for good under the church
  - { when: { verb: drop }, if: [{ dark: true }], refuse: In this dark you would never find it again. }
  - {
      when: { verb: switch-off, thing: lantern },
      if: [{ any: [{ in: Crypt }, { in: Ossuary }] }],
      refuse: Not down here.,
    }
  - { when: { verb: close, thing: sarcophagus }, if: [{ open: sarcophagus }], refuse: The lid will never go back. }
  - { when: { verb: put-in, target: sarcophagus }, refuse: Let the dead keep their own. }
  # The tide
  - { when: turn, if: [{ flag: running }], do: [{ counter: tide, add: -1 }] }
  - { if: [{ counter: tide, equals: 6 }], say: Water is coming over the quay. }
  - { if: [{ counter: tide, equals: 0 }], do: [{ end: lost }], say: The sea walks in through the open gates. }
