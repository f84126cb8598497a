title: The Hollow Hill
intro: Five treasures lie under the hill. The trophy case in the lodge has five empty places.
carryLimit: 4
seed: 7
counters: { oil: 150 }
rooms:
  - { name: Road, description: The road ends at a lodge., exits: { north: Lodge, south: Valley, west: Forest } }
  - {
      name: Lodge,
      description: Antlers and dust.,
      contents: [trophy case, lamp],
      exits: { south: Road, up: Attic, east: Scullery },
    }
  - { name: Attic, description: Low beams., contents: [rope, cushion], exits: { down: Lodge } }
  - { name: Scullery, description: A stone sink., contents: [ham, iron key], exits: { west: Lodge } }
  - { name: Forest, description: Pines in all directions., exits: { east: Road, west: Forest, south: Clearing } }
  - { name: Clearing, description: A woodcutter's stump., contents: [penny], exits: { north: Forest, east: Valley } }
  - { name: Valley, description: A stream sinks into the rock., exits: { north: Road, west: Clearing, south: Hollow } }
  - {
      name: Hollow,
      description: A grate is set in the ground.,
      exits: { north: Valley, down: { to: Cave Mouth, door: grate } },
    }
  - { name: Cave Mouth, description: Barred daylight., exits: { up: { to: Hollow, door: grate }, west: Crawl } }
  - { name: Crawl, dark: true, description: Hands and knees., exits: { east: Cave Mouth, west: Rune Room } }
  - {
      name: Rune Room,
      dark: true,
      description: "Scratched on the wall: ZELPH.",
      exits: { east: Crawl, down: Great Hall },
    }
  - {
      name: Great Hall,
      dark: true,
      description: Passages leave on every side.,
      exits:
        { up: Rune Room, north: Gallery, south: Maze Mouth, west: Near Bank, east: Dripping Passage, down: Mine Head },
    }
  - {
      name: Gallery,
      dark: true,
      description: Painted bison.,
      exits: { south: Great Hall, north: Shrine, east: Bat Roost, west: Echo Room },
    }
  - { name: Shrine, dark: true, description: An empty-eyed idol., contents: [vase], exits: { south: Gallery } }
  - { name: Bat Roost, dark: true, description: The ceiling rustles., exits: { west: Gallery, up: Chimney } }
  - { name: Chimney, dark: true, description: A squeeze towards daylight., exits: { down: Bat Roost, up: Hilltop } }
  - { name: Hilltop, description: The crack closes behind you. The road is far below., exits: { down: Road } }
  - { name: Echo Room, dark: true, description: Room. Room. Room., exits: { east: Gallery, down: Near Bank } }
  - { name: Dripping Passage, dark: true, description: It rains here., exits: { west: Great Hall, east: Lake Shore } }
  - {
      name: Lake Shore,
      dark: true,
      description: Black water. A ledge runs north.,
      exits: { west: Dripping Passage, north: Ledge },
    }
  - { name: Ledge, dark: true, description: A foot wide., exits: { south: Lake Shore, east: Grotto } }
  - { name: Grotto, dark: true, description: A tide pool with no tide., contents: [clam], exits: { west: Ledge } }
  - {
      name: Mine Head,
      dark: true,
      description: Rotten props.,
      contents: [pick],
      exits: { up: Great Hall, south: Tramway },
    }
  - {
      name: Tramway,
      dark: true,
      description: Rusty rails.,
      exits: { north: Mine Head, south: Pit Edge, east: Oil Store },
    }
  - { name: Oil Store, dark: true, description: Mostly empty drums., contents: [oil flask], exits: { west: Tramway } }
  - {
      name: Pit Edge,
      dark: true,
      description: An iron ring is set above a smooth pit.,
      scenery: { ring: Sound enough. },
      exits: { north: Tramway, down: Pit },
    }
  - {
      name: Pit,
      dark: true,
      description: Glassy walls.,
      exits: { up: { to: Pit Edge, if: [{ flag: roped }] }, east: Seam },
    }
  - {
      name: Seam,
      dark: true,
      description: A yellow vein crosses the wall.,
      scenery: { vein: A pick would do it. },
      exits: { west: Pit },
    }
  - {
      name: Maze Mouth,
      dark: true,
      description: Old chalk arrows point every way.,
      exits: { north: Great Hall, south: m1 },
    }
  - {
      id: m1,
      name: Maze,
      dark: true,
      description: "Winding tunnels, all the same.",
      exits: { north: Maze Mouth, east: m2, south: m1, west: m3 },
    }
  - {
      id: m2,
      name: Maze,
      dark: true,
      description: "Winding tunnels, all the same.",
      exits: { north: m1, down: m4, east: m3, south: Dead End },
    }
  - {
      id: m3,
      name: Maze,
      dark: true,
      description: "Winding tunnels, all the same.",
      exits: { up: m1, west: m3, south: m5 },
    }
  - {
      id: m4,
      name: Maze,
      dark: true,
      description: "Winding tunnels, all the same.",
      exits: { east: m2, west: m6, north: m5 },
    }
  - {
      id: m5,
      name: Maze,
      dark: true,
      description: "Winding tunnels, all the same.",
      exits: { east: m3, south: m2, up: m1 },
    }
  - {
      id: m6,
      name: Maze,
      dark: true,
      description: "Winding tunnels, all the same.",
      exits: { south: Den, north: m4, east: m5 },
    }
  - { name: Dead End, dark: true, description: Somebody gave up here., contents: [skull], exits: { north: m2 } }
  - {
      name: Den,
      dark: true,
      description: A robber's bolt-hole with a chute in the floor.,
      contents: [emerald],
      exits: { north: m6, down: Great Hall },
    }
  - {
      name: Near Bank,
      dark: true,
      description: "A bridge spans a chasm. A sign: TOLL, ONE RETURN TRIP.",
      exits: { east: Great Hall, west: Bridge },
    }
  - { name: Bridge, dark: true, description: It sways., exits: { east: Near Bank, west: Far Bank } }
  - {
      name: Far Bank,
      dark: true,
      description: Gnawed bones.,
      exits: { east: Bridge, west: Bear Cave, south: Hot Spring },
    }
  - { name: Hot Spring, dark: true, description: Steam and sulphur., exits: { north: Far Bank, west: Crystal Walk } }
  - { name: Crystal Walk, dark: true, description: A thousand lamps look back., exits: { east: Hot Spring } }
  - { name: Bear Cave, dark: true, description: It reeks., exits: { east: Far Bank, west: Antechamber } }
  - { name: Antechamber, dark: true, description: Stone guards., exits: { east: Bear Cave, north: Throne Room } }
  - {
      name: Throne Room,
      dark: true,
      description: The king under the hill is long gone.,
      contents: [crown],
      exits: { south: Antechamber },
    }
items:
  - { name: trophy case, fixed: true, container: true }
  - { name: lamp, switchable: true, light: true, description: "Oil for {oil} turns. It is not waterproof." }
  - { name: grate, openable: true, key: iron key }
  - { name: ham, edible: true }
  - { name: vase, description: Eggshell porcelain. }
  - {
      name: clam,
      fixed: true,
      container: true,
      openable: true,
      locked: true,
      contents: [pearl],
      description: It would have to be pried.,
    }
  - { name: nugget }
  - { name: shards }
  - { name: crown, wearable: true }
people:
  - { name: troll, article: the, room: Near Bank, description: He takes money or gems. }
  - { name: bear, article: the, room: Bear Cave, description: Thin and cross. }
  - { name: dwarf, article: the, room: Tramway, description: He mutters about trespassers. }
verbs:
  - { name: zelph, patterns: [zelph, say zelph], secret: true, refuse: Nothing happens. }
rules:
  - { when: { verb: zelph }, in: Rune Room, do: [{ go: Lodge }], say: The world turns inside out. }
  - {
      when: { verb: zelph },
      in: Lodge,
      if: [{ flag: runes }],
      do: [{ go: Rune Room }],
      say: The world turns outside in.,
    }
  - { when: { enter: Rune Room }, do: [{ set: runes }] }
  # The lamp
  - { when: { verb: switch-on, thing: lamp }, if: [{ flag: drowned }], refuse: It is ruined. }
  - { when: { verb: switch-on, thing: lamp }, if: [{ counter: oil, equals: 0 }], refuse: It is dry. }
  - {
      when: { verb: fill, thing: lamp },
      if: [{ carrying: oil flask }],
      do: [{ remove: oil flask }, { counter: oil, add: 60 }],
      say: Glug.,
    }
  - {
      when: { verb: swim },
      in: Lake Shore,
      if: [{ carrying: lamp }],
      do: [{ set: drowned }, { switchOff: lamp }],
      say: "You wade in, slip, and crawl out. The hot lamp has cracked.",
    }
  - { when: { verb: swim }, in: Lake Shore, say: Bracing. }
  - { when: turn, if: [{ switchedOn: lamp }], do: [{ counter: oil, add: -1 }] }
  - { if: [{ counter: oil, equals: 20 }], say: The lamp is getting dim. }
  - {
      when: turn,
      if: [{ switchedOn: lamp }, { counter: oil, equals: 0 }],
      do: [{ switchOff: lamp }],
      say: The lamp goes out.,
    }
  # Hazards
  - {
      when: turn,
      if: [{ in: Bat Roost }, { chance: 50 }],
      do: [{ go: Great Hall }],
      say: Bats sweep you off your feet.,
    }
  - { when: turn, if: [{ chance: 30 }], do: [{ wander: dwarf }] }
  - { when: turn, if: [{ here: dwarf }, { chance: 25 }], say: The dwarf throws a stone and misses. }
  - {
      when: { drop: vase },
      unless: [{ here: cushion }],
      instead: true,
      do: [{ remove: vase }, { drop: shards }],
      say: It shatters.,
    }
  - {
      when: { verb: tie, thing: rope },
      in: Pit Edge,
      do: [{ remove: rope }, { set: roped }],
      say: The rope hangs into the pit.,
    }
  - {
      when: { verb: dig, thing: vein },
      if: [{ carrying: pick }],
      once: true,
      do: [{ drop: nugget }],
      say: A nugget falls out.,
    }
  - { when: { verb: pry, thing: clam }, if: [{ carrying: pick }], do: [{ open: clam }], say: The clam gapes. }
  # The troll and the bear
  - { when: { give: penny, to: troll }, do: [{ set: paid }], say: '"There and back, once."' }
  - { when: { give: emerald, to: troll }, do: [{ set: paid }], say: '"No change given."' }
  - { when: { move: west }, in: Near Bank, unless: [{ flag: paid }], refuse: The troll holds out a hand. }
  - { when: { move: east }, in: Bridge, do: [{ clear: paid }], say: The troll tears up your ticket. }
  - { when: { give: ham, to: bear }, do: [{ set: fed }], say: The bear eats and falls asleep. }
  - { when: { move: west }, in: Bear Cave, unless: [{ flag: fed }], refuse: The bear disagrees. }
  # Treasures
  - { if: [{ item: vase, inside: trophy case }], score: 20 }
  - { if: [{ item: pearl, inside: trophy case }], score: 20 }
  - { if: [{ item: nugget, inside: trophy case }], score: 20 }
  - { if: [{ item: emerald, inside: trophy case }], score: 20 }
  - { if: [{ item: crown, inside: trophy case }], score: 20 }
goal:
  if:
    - { item: vase, inside: trophy case }
    - { item: pearl, inside: trophy case }
    - { item: nugget, inside: trophy case }
    - { item: emerald, inside: trophy case }
    - { item: crown, inside: trophy case }
  say: The case is full, and the hill is only a hill.
