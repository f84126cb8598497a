title: The Clockmaker's Nightingale
intro: >-
  Master Vasko died on Tuesday with one commission unfinished. His will leaves the shop to "whoever makes the bird sing
  from the gable". The bailiffs come tomorrow. You were only the apprentice, but you know where he hid things.
inventory: [will]

rooms:
  - name: Tick Lane
    description: The shop leans over the lane to the north. High in its gable is a little door, like a cuckoo's.
    contents: [doormat, boot scraper]
    scenery: { "gable, little door": Nothing has ever come out of it. }
    exits: { north: { to: Shop, door: shop door } }
  - name: Shop
    description: Forty clocks, all stopped at the hour he died. The workshop is east, the parlour west, and stairs go up.
    contents: [counter]
    scenery: { clocks: Ten past four. Ten past four. Ten past four. }
    exits: { south: { to: Tick Lane, door: shop door }, east: Workshop, west: Parlour, up: Landing }
  - name: Workshop
    description: North light, and a smell of brass filings. Steps go down to the cellar.
    contents: [workbench, tool chest, oil bath]
    exits: { west: Shop, down: Cellar }
  - name: Parlour
    description: A room kept for customers who never sat down. The kitchen is north.
    contents: [longcase clock, mantelpiece, armchair]
    details: [{ if: [{ person: Pendulum, in: Parlour }], say: The cat is asleep on something that wheezes. }]
    exits: { east: Shop, north: Kitchen }
  - name: Kitchen
    description: He cooked more steel here than mutton. The yard is east.
    contents: [stove, larder]
    exits: { south: Parlour, east: Yard }
  - name: Yard
    description: Six feet of wet brick, and a slice of sky.
    contents: [water butt, coal bunker]
    exits: { west: Kitchen }
  - name: Cellar
    description: Dead movements hang from the joists like game. An iron door with a dial is set in the east wall.
    dark: true
    contents: [dial]
    exits: { up: Workshop, east: { to: Strongroom, door: iron door } }
  - name: Strongroom
    description: A brick cupboard of a room. A wire runs from the balance up to a grille, which hangs above a niche.
    dark: true
    contents: [balance, niche]
    scenery: { "wire, grille": "If the balance rises, the grille comes down." }
    exits: { west: { to: Cellar, door: iron door } }
  - name: Landing
    description: The boards creak in two notes. His bedroom is west, and a steep stair goes on up.
    contents: [linen press]
    exits: { down: Shop, west: Bedroom, up: Attic }
  - name: Bedroom
    description: A narrow bed, made by somebody else.
    contents: [bureau, nightstand]
    scenery: { bed: You would rather not look. }
    exits: { east: Landing }
  - name: Attic
    description: Dust and rafters. A wormy ladder leads up into the gable.
    contents: [trunk]
    scenery: { ladder: More hole than wood. }
    exits: { down: Landing, up: Gable }
  - name: Gable
    description: You crouch behind the little door. Through its slats you can see the whole town, not listening.
    contents: [perch]

items:
  - {
      name: will,
      description: '"Spring, jewel and breath; then the perch, then the key. Quench in oil, boy, never water."',
    }
  - { name: doormat, aliases: [mat], fixed: true, description: One corner is curled from lifting. }
  - { name: boot scraper, scenery: true, description: He made it from a turret clock's minute hand. }
  - { name: latchkey, description: Worn as thin as a leaf. }
  - { name: shop door, openable: true, key: latchkey, description: CLOSED FOR MOURNING. }
  - { name: counter, fixed: true, supporter: true, contents: [till, candle] }
  - { name: till, fixed: true, container: true, openable: true, contents: [case key, bad shilling] }
  - { name: bad shilling, description: He kept it to remind himself. }
  - { name: case key, description: It has a green tassel. }
  - {
      name: candle,
      light: true,
      switchable: true,
      description: A clockwork candle. It lights itself at the turn of a stud.,
    }
  - { name: workbench, aliases: [bench], fixed: true, supporter: true, contents: [soft spring, daybook] }
  - { name: daybook, description: '"Dial reset to the year on my watch. N.B. balance is set for one clock weight."' }
  - { name: tool chest, fixed: true, container: true, openable: true, contents: [tongs, rouge tin] }
  - { name: rouge tin, container: true, openable: true, contents: [polishing cloth] }
  - { name: oil bath, aliases: [oil], fixed: true, container: true, description: A trough of whale oil. }
  - { name: soft spring, description: "Coiled, but as limp as liquorice. It wants fire." }
  - { name: glowing spring, description: Cherry red. }
  - { name: blue spring, description: "Peacock blue, and eager." }
  - { name: cracked spring, description: It is in three pieces. }
  - {
      name: longcase clock,
      aliases: [longcase],
      fixed: true,
      container: true,
      openable: true,
      key: case key,
      contents: [lead weight],
    }
  - { name: lead weight, description: Four pounds exactly. }
  - { name: mantelpiece, aliases: [mantel], fixed: true, supporter: true, contents: [tea caddy] }
  - { name: tea caddy, container: true, openable: true, contents: [matchbox] }
  - { name: matchbox, container: true, openable: true, contents: [match] }
  - { name: match, description: The last one. }
  - { name: armchair, aliases: [chair], fixed: true, supporter: true, contents: [bellows] }
  - { name: bellows, description: "Kid leather, the size of a walnut." }
  - {
      name: stove,
      fixed: true,
      container: true,
      openable: true,
      details: [{ if: [{ flag: fire }], say: It is roaring. }],
    }
  - { name: larder, fixed: true, container: true, openable: true, contents: [crock, heel of bread] }
  - { name: crock, container: true, openable: true, contents: [herring] }
  - { name: herring, edible: true, description: Pickled. }
  - { name: heel of bread, edible: true }
  - { name: water butt, aliases: [water], fixed: true, container: true }
  - { name: coal bunker, fixed: true, container: true, openable: true, contents: [charcoal] }
  - { name: dial, scenery: true, description: Four brass wheels. You could SET DIAL TO a number. }
  - { name: iron door, openable: true, locked: true }
  - { name: balance, fixed: true, supporter: true, contents: [winding key], description: "One pan, on a trigger." }
  - { name: winding key, description: "It has an absurd iron handle, and weighs four pounds." }
  - { name: niche, fixed: true, container: true, contents: [rosewood casket] }
  - { name: rosewood casket, fixed: true, container: true, openable: true, contents: [silent bird] }
  - name: silent bird
    aliases: [nightingale]
    container: true
    openable: true
    description: Silver, feather by feather. Its breast opens on three empty places.
  - { name: finished bird, aliases: [nightingale], description: It seems to be holding its breath. }
  - { name: linen press, fixed: true, container: true, openable: true, contents: [waistcoat] }
  - {
      name: waistcoat,
      wearable: true,
      container: true,
      contents: [tarnished watch],
      description: It has one deep pocket.,
    }
  - { name: tarnished watch, description: "Something is engraved on the lid, under the black." }
  - { name: bright watch, description: '"To Anton from Ilse, 1847."' }
  - { name: nightstand, fixed: true, supporter: true, contents: [portrait] }
  - { name: portrait, description: "A young woman, singing." }
  - { name: bureau, fixed: true, container: true, openable: true, contents: [drawer] }
  - { name: drawer, fixed: true, container: true, openable: true, contents: [snuffbox] }
  - { name: snuffbox, container: true, openable: true, contents: [trunk key] }
  - { name: trunk, fixed: true, container: true, openable: true, key: trunk key, contents: [hatbox] }
  - { name: hatbox, container: true, openable: true, contents: [bonnet, fat doll] }
  - { name: bonnet, wearable: true, description: Hers. }
  - { name: fat doll, container: true, openable: true, contents: [thin doll], description: It rattles. }
  - { name: thin doll, container: true, openable: true, contents: [ruby] }
  - { name: ruby, aliases: [jewel], description: Prised from a ring and drilled for a pivot. }
  - { name: perch, fixed: true, supporter: true, description: It runs out through the little door on a rail. }

people:
  - { name: Pendulum, aliases: [cat], room: Parlour, description: "A grey cat, all claws and opinions." }

verbs:
  - { name: dial, patterns: [set THING to NUMBER, turn THING to NUMBER] }
  - { name: wind, patterns: [wind THING, wind up THING, wind THING with TARGET], refuse: It doesn't need winding. }
  - { name: lift, patterns: [lift THING, look under THING], refuse: There is nothing underneath. }
  - { name: rub, patterns: [polish THING, polish THING with TARGET] }
  - { name: put-in, patterns: [quench THING in TARGET, dip THING in TARGET] }
  - { name: strike, patterns: [strike THING], refuse: It has done you no harm. }

rules:
  - {
      when: { verb: [lift, search], thing: doormat },
      once: true,
      do: [{ give: latchkey }],
      say: "The latchkey, as ever.",
      score: 1,
    }

  # The cat and the bellows
  - {
      when: { pickup: bellows },
      if: [{ person: Pendulum, in: Parlour }],
      refuse: Pendulum lays one claw on your wrist.,
    }
  - when: { give: herring, to: Pendulum }
    do: [{ person: Pendulum, to: Yard }]
    say: He drags it off to the yard, where he does his murders.
    score: 3
  - { when: { talk: Pendulum }, say: He looks towards the kitchen. }

  # The spring
  - when: { verb: strike, thing: match }
    in: Kitchen
    if: [{ item: charcoal, inside: stove }, { open: stove }]
    do: [{ remove: match }, { remove: charcoal }, { set: fire }]
    say: The charcoal ticks, then takes.
    score: 3
  - {
      when: { verb: strike, thing: match },
      do: [{ remove: match }],
      say: "It flares, shows you your own fingers, and dies.",
    }
  - when: turn
    if: [{ flag: fire }, { item: soft spring, inside: stove }]
    do: [{ swap: [soft spring, glowing spring] }]
    say: The spring blushes, then burns cherry red.
  - { when: { pickup: glowing spring }, unless: [{ carrying: tongs }], refuse: Not with your fingers. }
  - { when: { drop: tongs }, if: [{ carrying: glowing spring }], refuse: They are full of red-hot steel. }
  - when: { verb: put-in, thing: glowing spring, target: oil bath }
    do: [{ swap: [glowing spring, blue spring] }]
    say: A hiss and a stink. The steel turns blue.
    score: 5
  - when: { verb: put-in, thing: glowing spring, target: water butt }
    do: [{ swap: [glowing spring, cracked spring] }]
    say: "A hiss, and then a small, clear tink."

  # The watch and the strongroom
  - when: { verb: rub, thing: tarnished watch }
    if: [{ carrying: polishing cloth }]
    do: [{ swap: [tarnished watch, bright watch] }]
    say: The black comes away from a line of copperplate.
    score: 3
  - { when: { verb: rub, thing: tarnished watch }, refuse: Your sleeve makes no impression. }
  - when: { verb: dial, thing: dial, text: 1847 }
    if: [{ locked: iron door }]
    do: [{ open: iron door }]
    say: The iron door sighs, and swings.
    score: 5
  - { when: { verb: dial, thing: dial }, say: "The wheels show {text}. Nothing stirs." }
  - when: { pickup: winding key }
    if: [{ item: winding key, inside: balance }]
    unless: [{ item: lead weight, inside: balance }, { flag: grille down }]
    do: [{ set: grille down }, { remove: niche }]
    say: The pan leaps. The grille crashes down over the niche, and you hear its bolts go home.
  - {
      when: { pickup: lead weight },
      if: [{ item: lead weight, inside: balance }],
      refuse: Better leave it where it is.,
    }

  # The bird
  - { when: { verb: put-in, thing: blue spring, target: silent bird }, say: The spring curls into its barrel. }
  - { when: { verb: put-in, thing: ruby, target: silent bird }, say: The ruby seats with a click. }
  - { when: { verb: put-in, thing: bellows, target: silent bird }, say: The bellows fit behind the throat. }
  - { when: { verb: put-in, target: silent bird }, refuse: That is no part of a bird. }
  - if:
      [
        { item: blue spring, inside: silent bird },
        { item: ruby, inside: silent bird },
        { item: bellows, inside: silent bird },
      ]
    do: [{ swap: [silent bird, finished bird] }]
    say: The breast closes by itself, and you cannot find the seam.
    score: 10
  - { when: { enter: Gable }, say: "As you haul yourself in, the ladder folds up below you like a rule." }
  - { when: { move: down }, in: Gable, refuse: The ladder is kindling. You will have to shout for the bailiffs. }
  - { when: { verb: wind, thing: silent bird }, refuse: There is nothing in it to wind. }
  - { when: { verb: wind, thing: finished bird }, unless: [{ carrying: winding key }], refuse: You need its key. }
  - {
      when: { verb: wind, thing: finished bird },
      unless: [{ item: finished bird, inside: perch }],
      refuse: "The perch first, he said.",
    }
  - when: { verb: wind, thing: finished bird }
    do: [{ end: won }]
    say: The little door opens. It is a woman's song, forty years old, and all down Tick Lane the windows go up.
    score: 20
