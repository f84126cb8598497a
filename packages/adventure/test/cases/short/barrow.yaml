title: Hob's Howe
intro: >-
  October 1891. The parish register says that seven treasures went into Hob's Howe with the king. The County Museum has
  lent you a crate, and would like it back full.
carryLimit: 5
counters: { oil: { start: 30, max: 80 } }

rooms:
  - name: Camp
    description: Your tent sags in the drizzle. A track climbs north on to the moor.
    contents: [crate, stove, lamp, flask of paraffin, spade, notebook]
    scenery: { tent: It leaks at the head end. }
    exits: { north: Sheep Track }
  - name: Sheep Track
    description: The howe lies north, like something asleep. There are stones to the west and smoke to the east.
    exits: { south: Camp, north: Forecourt, east: Shepherd's Hut, west: Stone Circle }
  - name: Shepherd's Hut
    description: Peat smoke and wet dog.
    contents: [crowbar]
    exits: { west: Sheep Track }
  - name: Stone Circle
    description: Nine stones, or ten; you never get the same answer. The turf in the middle is greener than the rest.
    scenery: { stones: Eleven., turf: "It was disturbed once, long ago." }
    exits: { east: Sheep Track, north: Tarn Shore }
  - name: Tarn Shore
    description: Brown water, and the ribs of a punt.
    contents: [plank]
    scenery: { "tarn, water, punt": Nothing floats here for long. }
    exits: { south: Stone Circle, east: Forecourt }
  - name: Forecourt
    description: Two horns of dry walling gather you in towards the door of the howe.
    contents: [slab]
    exits:
      { south: Sheep Track, west: Tarn Shore, up: Barrow Top, north: { to: Entrance Passage, if: [{ gone: slab }] } }
  - name: Barrow Top
    description: Wind, three counties, and a fox earth too steep to go down.
    scenery: { fox earth: Cold air breathes out of it. }
    exits: { down: Forecourt }
  - {
      name: Entrance Passage,
      dark: true,
      description: You go bent double. The builders meant you to.,
      exits: { south: Forecourt, north: Antechamber },
    }
  - name: Antechamber
    dark: true
    description: Corbelled stone closes overhead. Low openings lead every way.
    exits: { south: Entrance Passage, west: Urn Gallery, east: Ossuary, north: Crossing }
  - name: Urn Gallery
    dark: true
    description: Shelf upon shelf of the lesser dead. Somebody has dug a hole in the floor.
    contents: [sealed urn]
    exits: { east: Antechamber, down: Low Crawl }
  - {
      name: Low Crawl,
      dark: true,
      description: A robbers' tunnel. It branches.,
      exits: { up: Urn Gallery, west: Twisting Crawl, north: Low Crawl },
    }
  - {
      name: Twisting Crawl,
      dark: true,
      description: A robbers' tunnel. It branches again.,
      exits: { east: Low Crawl, north: Low Crawl, south: Robber's End },
    }
  - name: Robber's End
    dark: true
    description: The tunnel stops, and so did the man who dug it.
    contents: [skeleton]
    exits: { north: Twisting Crawl }
  - name: Ossuary
    dark: true
    description: Skulls to the left, long bones to the right. They were a tidy people.
    contents: [thigh bone]
    exits: { west: Antechamber, north: Kennel }
  - name: Kennel
    dark: true
    description: The king's dogs were buried here. Most of them took to it.
    contents: [silver dagger]
    exits: { south: Ossuary, west: Crossing }
  - name: Crossing
    dark: true
    description: Four ways meet under one vast capstone. Water drips to the west.
    exits: { south: Antechamber, east: Kennel, west: Well Head, north: Chasm Edge }
  - name: Well Head
    dark: true
    description: A shaft drops out of the lamplight, beside a stone post.
    details: [{ if: [{ flag: roped }], say: Your rope hangs down it. }]
    scenery: { post: Grooved by older ropes than yours. }
    exits: { east: Crossing, down: Well Bottom }
  - {
      name: Well Bottom,
      dark: true,
      description: You stand shin-deep in very old rain.,
      exits: { up: Well Head, west: Spring Grotto },
    }
  - name: Spring Grotto
    dark: true
    description: Everything they gave to the water has been furred with white stone. Nearly everything.
    contents: [bronze mirror]
    exits: { east: Well Bottom }
  - name: Chasm Edge
    dark: true
    description: The hill has split across the passage. It is eight feet to the other side.
    details: [{ if: [{ flag: bridged }], say: A plank spans it. }]
    scenery: { chasm: You drop a pebble and get bored. }
    exits: { south: Crossing, north: Far Ledge }
  - name: Far Ledge
    dark: true
    description: Yours are the first footprints on this side.
    exits: { south: Chasm Edge, north: { to: Painted Passage, unless: [{ flag: fallen }] } }
  - name: Painted Passage
    dark: true
    description: Red horses gallop north to a door with a round socket. The roof is held up by habit.
    scenery: { horses: In the last picture a man lifts a ring and the sky falls on him., socket: It has rays. }
    exits:
      south: Far Ledge
      east: Queen's Chamber
      north: { to: King's Chamber, key: sun disc, locked: The door is shut. Its socket is empty. }
  - name: Queen's Chamber
    dark: true
    description: She is a stain on a stone bed, with a comb where her hair was.
    contents: [amber necklace, comb]
    exits: { west: Painted Passage }
  - name: King's Chamber
    dark: true
    description: He sits upright, facing the door. A draught comes from the west.
    contents: [gold torc]
    scenery: { king: He has been expecting somebody taller. }
    exits: { south: { to: Painted Passage, unless: [{ flag: fallen }] }, west: Chariot Pit }
  - name: Chariot Pit
    dark: true
    description: Two iron tyres and a smell of fox. A burrow twists up through the roots.
    exits: { east: King's Chamber, up: Barrow Top }

items:
  - { name: crate, fixed: true, container: true, description: "COUNTY MUSEUM, packed with straw." }
  - { name: stove, fixed: true, description: A paraffin stove. You could murder a cup of tea. }
  - { name: lamp, light: true, switchable: true, description: "There is oil in it for {oil} minutes." }
  - { name: flask of paraffin, description: All that you brought. }
  - {
      name: notebook,
      description: '"Disc, cup, brooch, dagger, mirror, necklace, torc. Do not walk about in the dark."',
    }
  - { name: slab, fixed: true, description: Half a ton of gritstone. There is a gap at one edge. }
  - { name: plank, description: Ten feet of punt. }
  - { name: rope, description: It smells of sheep. }
  - { name: sealed urn, fixed: true, description: Something in it is not ash. }
  - { name: skeleton, fixed: true, description: One fist is shut. }
  - { name: sun disc, description: Beaten gold. A treasure!, kind: treasure }
  - { name: jet cup, description: As thin as an eggshell. A treasure!, kind: treasure }
  - { name: garnet brooch, wearable: true, description: A boar with a red eye. A treasure!, kind: treasure }
  - { name: silver dagger, description: Never sharpened. A treasure!, kind: treasure }
  - { name: bronze mirror, description: It shows someone just behind you. A treasure!, kind: treasure }
  - { name: amber necklace, wearable: true, description: It is still warm. A treasure!, kind: treasure }
  - { name: gold torc, wearable: true, description: As thick as your thumb. A treasure!, kind: treasure }

people:
  - name: shepherd
    article: the
    room: Shepherd's Hut
    description: He has seen antiquaries come and has seen some of them go.
    topics: { the howe: '"See to the lady before you trouble the king. That''s manners."' }
  - { name: black hound, aliases: [dog], article: the, room: Kennel, description: Your light does not shine on it. }

verbs:
  - { name: lay, patterns: [lay THING, lay THING across|over TARGET], refuse: There is no call for that here. }

rules:
  # Darkness and the lamp
  - { when: { move: south }, in: Entrance Passage, if: [{ dark: true }], say: You grope towards the daylight. }
  - {
      when: { verb: move },
      if: [{ dark: true }],
      instead: true,
      do: [{ end: lost }],
      say: Something that has waited a long time takes you by the hand.,
    }
  - { when: { verb: switch-on, thing: lamp }, if: [{ counter: oil, equals: 0 }], refuse: The wick is dry. }
  - when: [{ verb: fill, thing: lamp }, { verb: pour, thing: flask of paraffin, target: lamp }]
    if: [{ carrying: flask of paraffin }]
    do: [{ remove: flask of paraffin }, { counter: oil, add: 70 }]
    say: You empty the flask into the lamp.
  - when: [{ verb: fill, thing: stove }, { verb: pour, thing: flask of paraffin, target: stove }]
    if: [{ carrying: flask of paraffin }]
    do: [{ remove: flask of paraffin }]
    say: It takes the whole flask, but it is an excellent cup of tea.
  - { when: turn, if: [{ switchedOn: lamp }], do: [{ counter: oil, add: -1 }] }
  - { when: turn, if: [{ switchedOn: lamp }, { counter: oil, equals: 10 }], say: The flame is shrinking. }
  - {
      when: turn,
      if: [{ switchedOn: lamp }, { counter: oil, equals: 0 }],
      do: [{ switchOff: lamp }],
      say: The lamp goes out.,
    }

  # The moor
  - {
      when: { talk: shepherd, about: rope },
      once: true,
      do: [{ give: rope }],
      say: '"Have it. I''ll get it back off your body."',
    }
  - {
      when: { verb: dig },
      in: Stone Circle,
      if: [{ carrying: spade }],
      once: true,
      do: [{ drop: sun disc }],
      say: "A foot down, the sun comes up.",
    }
  - {
      when: { verb: pry, thing: slab, target: plank },
      if: [{ carrying: plank }],
      do: [{ remove: plank }],
      say: The plank bursts into wet splinters.,
    }
  - when: { verb: pry, thing: slab }
    if: [{ carrying: crowbar }]
    do: [{ remove: slab }]
    say: The slab leans, thinks about it, and falls flat.
    score: 5

  # The howe
  - {
      when: { verb: [attack, open], thing: sealed urn },
      if: [{ carrying: crowbar }],
      else: You would need something heavy.,
      do: [{ swap: [sealed urn, jet cup] }],
      say: A black cup sits in the ashes.,
    }
  - { when: { drop: jet cup }, do: [{ remove: jet cup }], say: "It lasted three thousand years, and then it met you." }
  - {
      when: { verb: search, thing: skeleton },
      once: true,
      do: [{ drop: garnet brooch }],
      say: The fist opens. A brooch rolls out.,
    }
  - {
      when: { pickup: silver dagger },
      if: [{ person: black hound, in: Kennel }],
      refuse: The growl comes up through your boots.,
    }
  - {
      when: { give: thigh bone, to: black hound },
      do: [{ dismiss: black hound }],
      say: It takes the bone gently and walks into the wall.,
      score: 5,
    }
  - {
      when: { verb: tie, thing: rope },
      in: Well Head,
      do: [{ remove: rope }, { set: roped }],
      say: You hitch it to the post.,
      score: 5,
    }
  - { when: { move: down }, in: Well Head, unless: [{ flag: roped }], refuse: Not without a rope. }
  - {
      when: { verb: lay, thing: plank },
      in: Chasm Edge,
      do: [{ remove: plank }, { set: bridged }],
      say: "It reaches, just.",
      score: 5,
    }
  - { when: { move: north }, in: Chasm Edge, unless: [{ flag: bridged }], refuse: You were never a jumper. }
  - { when: { verb: jump }, in: Chasm Edge, do: [{ end: lost }], say: Seven feet. }

  # Five points for finding a treasure, and ten for packing it
  - {
      when: { pickup: gold torc },
      once: true,
      do: [{ set: fallen }],
      say: "The king nods. Behind you, the Painted Passage comes down from end to end.",
      score: 5,
    }
  - { each: treasure, when: { pickup: $it }, score: 5 }
  - { each: treasure, if: [{ item: $it, inside: crate }], score: 10 }

goal:
  if: [{ every: treasure, holds: { item: $it, inside: crate } }]
  say: You nail down the lid. All the way to the station, something pads along behind the cart.
