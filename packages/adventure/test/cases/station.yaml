title: Last Shift on Perihelion
intro: The cryo lid lifts. The crew has gone, the air is going, and one escape pod is left.
start: Cryo Bay
counters:
  air: { start: 220, max: 300 }
  tank: { start: 16, max: 16 }
  load: { start: 1, max: 4 }
rooms:
  # Habitat deck
  - { name: Cryo Bay, description: Eleven empty berths and yours., contents: [wrist gauge], exits: { east: Medbay } }
  - {
      name: Medbay,
      description: Someone left in a hurry.,
      contents: [torch],
      exits: { west: Cryo Bay, east: West Ring, north: Pharmacy },
    }
  - { name: Pharmacy, description: Looted shelves., contents: [cabinet], exits: { south: Medbay } }
  - {
      name: West Ring,
      description: The corridor curves away.,
      exits: { west: Medbay, northeast: North Ring, southeast: South Ring, east: Hub },
    }
  - {
      name: North Ring,
      description: Red lights pulse.,
      exits: { southwest: West Ring, southeast: East Ring, north: Bunkroom },
    }
  - {
      name: Bunkroom,
      description: Unmade bunks.,
      contents: [locker, diary],
      exits: { south: North Ring, east: Washroom },
    }
  - {
      name: Washroom,
      description: The taps cough.,
      scenery: { mirror: You have looked better. },
      exits: { west: Bunkroom },
    }
  - {
      name: East Ring,
      description: A draught tugs at your sleeve.,
      exits: { northwest: North Ring, southwest: South Ring, east: Mess, west: Hub },
    }
  - {
      name: Mess,
      description: Dinner is still on the table.,
      contents: [ration bar],
      exits: { west: East Ring, north: Galley },
    }
  - {
      name: Galley,
      description: A recycler yawns in the wall.,
      contents: [recycler, toy rocket],
      exits: { south: Mess },
    }
  - {
      name: South Ring,
      description: It smells of dead leaves.,
      exits: { northwest: West Ring, northeast: East Ring, south: Hydroponics },
    }
  - {
      name: Hydroponics,
      description: Brown vines in long trays.,
      contents: [oxygen candle],
      exits: { north: South Ring, east: Gym },
    }
  - { name: Gym, description: A treadmill faces a picture of a beach., exits: { west: Hydroponics } }
  - { name: Hub, description: The lift is in the middle., exits: { west: West Ring, east: East Ring, in: Lift } }
  - name: Lift
    description: There are three buttons, for command, habitat and engineering.
    scenery: { command button: Top deck., habitat button: Middle deck., engineering button: Bottom deck. }
    exits:
      north: { to: Upper Lobby, if: [{ flag: lift top }] }
      out: { to: Hub, unless: [{ flag: lift top }, { flag: lift bottom }] }
      south: { to: Lower Lobby, if: [{ flag: lift bottom }] }
  # Engineering deck
  - {
      name: Lower Lobby,
      description: Pipes sweat overhead.,
      exits: { north: Lift, west: Workshop, south: Power Control, east: Cargo Bay },
    }
  - {
      name: Workshop,
      description: Benches and a charging cradle.,
      contents: [toolbox],
      exits: { east: Lower Lobby, west: Stores },
    }
  - { name: Stores, description: Racks of spares., dark: true, contents: [fuse], exits: { east: Workshop } }
  - name: Power Control
    description: "Four breakers and a fuse socket. A sign: NEVER MORE THAN TWO CIRCUITS. Circuits live: {load}."
    contents: [lift breaker, airlock breaker, comms breaker, pod breaker, socket]
    exits:
      {
        north: Lower Lobby,
        west: Life Support,
        south: { to: Reactor Gallery, key: red keycard, locked: The reader wants a red card. },
      }
  - {
      name: Life Support,
      description: "The fans barely turn. A purge valve is tagged FIRE ONLY.",
      contents: [purge valve],
      exits: { east: Power Control, down: Sump },
    }
  - { name: Sump, description: Ankle-deep in something., dark: true, contents: [rag], exits: { up: Life Support } }
  - name: Reactor Gallery
    description: Leaded glass looks south on the core, where a control rod has stuck.
    scenery: { control rod: Nothing that goes in to free it will come out. }
    exits: { north: Power Control, south: Reactor Core }
  - { name: Reactor Core, description: Blue light., exits: { north: Reactor Gallery } }
  - name: Cargo Bay
    description: Crates have burst their straps.
    contents: [girder]
    exits: { west: Lower Lobby, east: { to: Suit Room, if: [{ gone: girder }] } }
  - {
      name: Suit Room,
      description: Twelve hooks.,
      contents: [spacesuit],
      exits: { west: Cargo Bay, east: { to: Airlock, unless: [{ flag: vacuum }] } },
    }
  - name: Airlock
    description: "A cycle lever, and a sign: SECURE LOOSE OBJECTS."
    scenery: { lever: Pull to cycle. }
    exits:
      west: { to: Suit Room, unless: [{ flag: vacuum }] }
      east: { to: Hull Platform, if: [{ flag: vacuum }] }
  # Outside
  - { name: Hull Platform, description: The planet fills half the sky., exits: { west: Airlock, east: Truss } }
  - {
      name: Truss,
      description: Handholds lead three ways.,
      exits: { west: Hull Platform, up: Antenna Mast, east: Solar Array },
    }
  - { name: Antenna Mast, description: The dish points at nothing., contents: [dish], exits: { down: Truss } }
  - { name: Solar Array, description: A tug has ploughed through the panels., exits: { west: Truss, in: Wrecked Tug } }
  - {
      name: Wrecked Tug,
      description: The captain did not get far.,
      contents: [gold keycard],
      exits: { out: Solar Array },
    }
  # Command deck
  - {
      name: Upper Lobby,
      description: There is carpet up here.,
      exits: { south: Lift, north: Command Corridor, east: Pod Gallery },
    }
  - name: Command Corridor
    description: Portraits of shareholders.
    exits:
      {
        south: Upper Lobby,
        west: Briefing Room,
        east: Comms Room,
        north: { to: Bridge, key: gold keycard, locked: The reader wants a gold card. },
      }
  - {
      name: Briefing Room,
      description: "The whiteboard says: REACTOR, DISH, COURSE, GO.",
      exits: { east: Command Corridor },
    }
  - { name: Comms Room, description: A console with one slot., contents: [console], exits: { west: Command Corridor } }
  - {
      name: Bridge,
      description: Every screen is red.,
      exits: { south: Command Corridor, west: Ready Room, east: Computer Core, up: Observation Dome },
    }
  - { name: Ready Room, description: The captain's safe has a keypad., contents: [safe], exits: { east: Bridge } }
  - { name: Computer Core, description: Cold racks tick., dark: true, exits: { west: Bridge } }
  - { name: Observation Dome, description: "On the glass, in grease pencil: 2291.", exits: { down: Bridge } }
  - { name: Pod Gallery, description: Five empty tubes and one full., exits: { west: Upper Lobby, in: Escape Pod } }
  - {
      name: Escape Pod,
      description: "One couch, a nav slot and a launch handle.",
      contents: [nav slot],
      scenery: { handle: Pull to launch. },
      exits: { out: Pod Gallery },
    }
items:
  - { name: wrist gauge, wearable: true, description: "Station air: {air}. Suit tank: {tank}." }
  - { name: torch, switchable: true, light: true }
  - { name: cabinet, fixed: true, container: true, openable: true, contents: [aspirin] }
  - { name: aspirin, edible: true }
  - { name: ration bar, edible: true }
  - { name: locker, fixed: true, container: true, openable: true, contents: [blue keycard] }
  - { name: diary, description: Cook has pinched Mule's power cell for that toy again. }
  - { name: toy rocket, container: true, openable: true, contents: [power cell] }
  - { name: recycler, fixed: true, container: true, description: It takes anything. }
  - { name: oxygen candle, description: Pull to ignite. }
  - { name: toolbox, fixed: true, container: true, openable: true, contents: [wrench, red keycard] }
  - { name: socket, fixed: true, container: true }
  - { name: lift breaker, fixed: true, switchable: true, switchedOn: true }
  - { name: airlock breaker, fixed: true, switchable: true }
  - { name: comms breaker, fixed: true, switchable: true }
  - { name: pod breaker, fixed: true, switchable: true }
  - { name: purge valve, fixed: true }
  - { name: girder, fixed: true, description: It bars the east door. A robot could lift it. }
  - { name: spacesuit, aliases: [suit], wearable: true }
  - { name: dish, fixed: true, description: The bolts need a wrench. }
  - { name: console, fixed: true, container: true, description: It can download a course onto a nav chip. }
  - { name: safe, fixed: true, container: true, openable: true, locked: true, contents: [nav chip] }
  - { name: nav slot, fixed: true, container: true }
people:
  - name: Mule
    aliases: [robot]
    room: Workshop
    description: A squat cargo robot.
    details: [{ unless: [{ flag: awake }], say: Its power cell is missing. }]
verbs:
  - { name: type, patterns: [type NUMBER], refuse: There is no keypad here. }
  - { name: download, patterns: [download, download course], refuse: You need a working console with a chip in it. }
rules:
  - {
      when: { verb: put-in, thing: blue keycard, target: recycler },
      instead: true,
      do: [{ remove: blue keycard }],
      say: Crunch. You have earned one credit.,
    }
  - {
      when: { verb: put-in, thing: ration bar, target: recycler },
      instead: true,
      do: [{ remove: ration bar }],
      say: It comes to much the same thing.,
    }
  - { when: { verb: put-in, target: recycler }, refuse: "It says: FOOD AND CARDSTOCK ONLY." }
  - {
      when: { verb: pull, thing: oxygen candle },
      do: [{ remove: oxygen candle }, { counter: air, add: 40 }],
      say: It hisses itself away.,
    }
  - {
      when: { verb: [turn, open], thing: purge valve },
      instead: true,
      once: true,
      if: [{ counter: air, atLeast: 11 }],
      do: [{ counter: air, to: 10 }],
      say: The reserve roars into space.,
    }
  # The lift
  - { when: { verb: push }, in: Lift, unless: [{ switchedOn: lift breaker }], refuse: The lift has no power. }
  - { when: { verb: push }, in: Lift, unless: [{ carrying: blue keycard }], refuse: '"Crew card, please."' }
  - {
      when: { verb: push, thing: command button },
      do: [{ set: lift top }, { clear: lift bottom }],
      say: The lift rises and opens to the north.,
    }
  - {
      when: { verb: push, thing: habitat button },
      do: [{ clear: lift top }, { clear: lift bottom }],
      say: The lift opens on the hub.,
    }
  - {
      when: { verb: push, thing: engineering button },
      do: [{ clear: lift top }, { set: lift bottom }],
      say: The lift sinks and opens to the south.,
    }
  # Mule
  - { when: { give: power cell, to: Mule }, do: [{ set: awake }, { follow: Mule }], say: '"MULE READY."', score: 10 }
  - { when: { talk: Mule }, unless: [{ flag: awake }], refuse: It is dead. }
  - { when: { talk: Mule, about: waiting }, if: [{ following: Mule }], do: [{ stay: Mule }], say: '"PARKED."' }
  - { when: { talk: Mule, about: following }, if: [{ flag: awake }], do: [{ follow: Mule }], say: '"HEELING."' }
  - {
      when: { talk: Mule, about: the girder },
      in: Cargo Bay,
      if: [{ flag: awake }, { here: girder }],
      do: [{ remove: girder }],
      say: Mule heaves it away from the east door.,
      score: 10,
    }
  - {
      when: { talk: Mule, about: the rod },
      in: Reactor Gallery,
      if: [{ flag: awake }],
      do: [{ stay: Mule }, { person: Mule, to: Reactor Core }, { set: reactor }],
      say: "Mule rolls in, frees the rod, and never moves again.",
      score: 10,
    }
  - { when: { enter: Reactor Core }, do: [{ end: lost }], say: You taste metal. }
  # Power
  - { when: { pickup: fuse }, if: [{ item: fuse, inside: socket }], refuse: It has locked in place. }
  - {
      when: { verb: switch-off, thing: lift breaker },
      if: [{ switchedOn: lift breaker }],
      do: [{ counter: load, add: -1 }],
    }
  - {
      when: { verb: switch-on, thing: lift breaker },
      unless: [{ switchedOn: lift breaker }],
      do: [{ counter: load, add: 1 }],
    }
  - when:
      [
        { verb: switch-on, thing: airlock breaker },
        { verb: switch-on, thing: comms breaker },
        { verb: switch-on, thing: pod breaker },
      ]
    unless: [{ item: fuse, inside: socket }]
    refuse: That circuit needs a fuse in the socket.
  - { when: { verb: switch-on, thing: comms breaker }, unless: [{ flag: reactor }], refuse: Comms needs reactor power. }
  - when:
      [
        { verb: switch-on, thing: airlock breaker },
        { verb: switch-on, thing: comms breaker },
        { verb: switch-on, thing: pod breaker },
      ]
    do: [{ counter: load, add: 1 }]
  - when:
      [
        { verb: switch-off, thing: airlock breaker },
        { verb: switch-off, thing: comms breaker },
        { verb: switch-off, thing: pod breaker },
      ]
    do: [{ counter: load, add: -1 }]
  - if: [{ counter: load, atLeast: 3 }]
    do:
      [
        { remove: fuse },
        { switchOff: airlock breaker },
        { switchOff: comms breaker },
        { switchOff: pod breaker },
        { switchOn: lift breaker },
        { counter: load, to: 1 },
      ]
    say: The fuse goes off like a pistol. Only the lift circuit resets.
  # The airlock
  - { when: { verb: pull, thing: lever }, unless: [{ switchedOn: airlock breaker }], refuse: The airlock has no power. }
  - {
      when: { verb: pull, thing: lever },
      if: [{ flag: vacuum }],
      do: [{ clear: vacuum }, { counter: tank, to: 16 }],
      say: Air thunders in.,
    }
  - {
      when: { verb: pull, thing: lever },
      do: [{ set: vacuum }, { counter: air, add: -10 }],
      say: The outer door opens to the east.,
    }
  - {
      when: turn,
      if: [{ flag: vacuum }, { item: wrench, in: Airlock }],
      do: [{ remove: wrench }],
      say: The wrench tumbles off among the stars.,
    }
  - {
      when: turn,
      if: [{ flag: vacuum }, { item: torch, in: Airlock }],
      do: [{ remove: torch }],
      say: The torch tumbles off among the stars.,
    }
  - { when: turn, if: [{ flag: vacuum }], do: [{ counter: tank, add: -1 }] }
  - {
      if: [{ flag: vacuum }, { any: [{ not: { wearing: spacesuit } }, { counter: tank, equals: 0 }] }],
      do: [{ end: lost }],
      say: There is nothing to breathe.,
    }
  - { when: { verb: turn, thing: dish }, unless: [{ carrying: wrench }], refuse: The bolts are too tight for gloves. }
  - { when: { verb: turn, thing: dish }, do: [{ set: aligned }], say: The dish finds the relay., score: 10 }
  # Going home
  - { when: { verb: type, text: 2291 }, in: Ready Room, do: [{ open: safe }], say: The safe opens., score: 10 }
  - { when: { verb: type }, in: Ready Room, say: The keypad buzzes. }
  - {
      when: { verb: download },
      in: Comms Room,
      if: [{ switchedOn: comms breaker }, { item: nav chip, inside: console }, { flag: aligned }],
      do: [{ set: course }],
      say: A course trickles onto the chip.,
      score: 10,
    }
  - { when: { verb: pull, thing: handle }, unless: [{ switchedOn: pod breaker }], refuse: The pod has no power. }
  - {
      when: { verb: pull, thing: handle },
      if: [{ flag: course }, { item: nav chip, inside: nav slot }],
      do: [{ set: launched }],
      score: 40,
    }
  - { when: { verb: pull, thing: handle }, refuse: '"No course loaded."' }
  # Air
  - { when: turn, do: [{ counter: air, add: -1 }] }
  - { if: [{ counter: air, atMost: 40 }], say: Your head has begun to ache. }
  - { if: [{ counter: air, equals: 0 }], do: [{ end: lost }], say: You sit down for a moment. }
goal: { if: [{ flag: launched }], say: Perihelion dwindles behind you. }
