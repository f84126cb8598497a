title: The Last Shift at Wheal Mercy
intro: The roof has come down in the deep level, and old Jory has not come up.
carryLimit: 5
counters:
  fuel: { start: 35, min: 0, max: 60 }

rooms:
  - name: Mine Yard
    description: Rain falls on rusty rails.
    exits: { north: Adit, west: Lamp Room, east: Count House, south: Spoil Heap }
  - name: Lamp Room
    description: Forty hooks, and one lamp.
    contents: [lamp, canvas bag]
    exits: { east: Mine Yard, west: Changing House }
  - name: Changing House
    description: Wet clothes steam on a pipe.
    contents: [locker]
    exits: { east: Lamp Room }
  - name: Count House
    description: Ledgers, and a desk with a drawer.
    contents: [drawer]
    exits: { west: Mine Yard, east: Engine House }
  - name: Engine House
    description: The great pump stands idle.
    contents: [pump]
    exits: { west: Count House }
  - name: Spoil Heap
    description: A grey hill where nothing grows.
    contents: [shovel]
    exits: { north: Mine Yard, east: Forge }
  - name: Forge
    description: Blunt drills lie in heaps.
    contents: [pickaxe, matches]
    exits: { west: Spoil Heap }
  - name: Adit
    description: The last of the daylight falls on an iron gate.
    exits: { south: Mine Yard, north: { to: Main Level, door: iron gate } }
  - name: Main Level
    dark: true
    description: Rails run north between dripping props.
    exits: { south: { to: Adit, door: iron gate }, north: Junction, west: Pony Stall }
  - name: Pony Stall
    dark: true
    description: Old straw, and a name chalked on a beam.
    contents: [rope, horseshoe]
    exits: { east: Main Level }
  - name: Junction
    dark: true
    description: The rails part three ways.
    exits: { south: Main Level, west: Old Stope, east: Store, north: Shaft Head }
  - name: Store
    dark: true
    description: Shelves cut in the living rock.
    contents: [tool chest]
    exits: { west: Junction }
  - name: Old Stope
    dark: true
    description: A bank of loose gravel slopes up to the west.
    scenery: { "gravel, bank": A draught comes through it. }
    exits: { east: Junction, west: Air Shaft }
  - name: Air Shaft
    description: Grey daylight falls from very far above.
    contents: [pump handle]
    exits: { east: Old Stope }
  - name: Shaft Head
    dark: true
    description: The ladder has fallen, but the beam over the shaft is sound.
    scenery: { beam: It would hold a rope. }
    exits: { south: Junction, down: Shaft Foot }
  - name: Shaft Foot
    dark: true
    description: Broken rungs lie all around.
    exits: { up: Shaft Head, east: Sump, west: Crib Room }
  - name: Crib Room
    dark: true
    description: A plank bench where the men eat.
    contents: [pasty, magazine key]
    exits: { east: Shaft Foot }
  - name: Sump
    dark: true
    description: The lowest place in the mine, and slick with mud.
    exits: { west: Shaft Foot, east: Deep Level }
  - name: Deep Level
    dark: true
    description: It is hot here, and the props creak.
    exits: { west: Sump, north: { to: Magazine, key: magazine key }, south: Crystal Pocket, east: Rockfall }
  - name: Magazine
    dark: true
    description: A dry cell lined with boards.
    contents: [powder keg]
    exits: { south: Deep Level }
  - name: Crystal Pocket
    dark: true
    description: Quartz throws your light back a thousand times.
    contents: [amethyst]
    exits: { north: Deep Level }
  - name: Rockfall
    dark: true
    description: Somebody is tapping, away to the east.
    scenery: { "boulder, rock": A pickaxe might make a hole for a charge. }
    exits: { west: Deep Level, east: Last End }
  - name: Last End
    dark: true
    description: A space no bigger than a box bed.
    exits: { west: Rockfall }

items:
  - { name: lamp, switchable: true, light: true, description: "The gauge shows {fuel}." }
  - { name: canvas bag, container: true, openable: true, open: true }
  - { name: locker, fixed: true, container: true, openable: true, contents: [helmet, small key] }
  - { name: drawer, fixed: true, container: true, openable: true, key: small key, contents: [gate key] }
  - { name: tool chest, fixed: true, container: true, openable: true, contents: [oil flask, fuse] }
  - { name: iron gate, openable: true, key: gate key }
  - { name: pump, fixed: true, description: The handle of its steam valve is missing. }
  - { name: helmet, wearable: true }
  - { name: pasty, edible: true }

people:
  - { name: Captain Trewin, room: Count House, description: He has not slept. }
  - { name: Tamsin, room: Mine Yard, description: She is watching the adit. }
  - { name: Jory, room: Last End, description: "Grey with dust, but alive." }

rules:
  # The lamp
  - { when: turn, if: [{ switchedOn: lamp }], do: [{ counter: fuel, add: -1 }] }
  - { when: turn, if: [{ switchedOn: lamp }, { counter: fuel, equals: 8 }], say: The flame is sinking. }
  - {
      when: turn,
      if: [{ switchedOn: lamp }, { counter: fuel, equals: 0 }],
      do: [{ switchOff: lamp }],
      say: The lamp goes out.,
    }
  - { when: { verb: switch-on, thing: lamp }, if: [{ counter: fuel, equals: 0 }], refuse: It is dry. }
  - when: [{ verb: fill, thing: lamp }, { use: oil flask }]
    if: [{ carrying: oil flask }, { carrying: lamp }]
    do: [{ remove: oil flask }, { counter: fuel, add: 40 }]
    say: You pour in every drop.

  - {
      when: { talk: Captain Trewin },
      say: '"The sump is flooded, and some fool left the pump handle by the air shaft."',
    }
  - { when: { talk: Tamsin }, say: '"Bring my father up. He will have missed his dinner."' }
  - { when: { move: north }, in: Adit, unless: [{ wearing: helmet }], refuse: Nobody goes below without a helmet. }
  - { when: { move: west }, in: Old Stope, unless: [{ flag: dug }], refuse: Gravel chokes the way. }
  - {
      when: { verb: dig, thing: gravel },
      if: [{ carrying: shovel }],
      once: true,
      do: [{ set: dug }],
      say: You clear a crawlway.,
      score: 5,
    }
  - when: { use: pump handle }
    in: Engine House
    do: [{ remove: pump handle }, { set: drained }]
    say: The pump groans, and begins to nod.
    score: 10
  - {
      when: { verb: tie, thing: rope },
      in: Shaft Head,
      do: [{ remove: rope }, { set: roped }],
      say: You make it fast to the beam.,
      score: 5,
    }
  - { when: { move: down }, in: Shaft Head, unless: [{ flag: roped }], refuse: It is sixty feet down. }
  - when: { move: down }
    in: Shaft Head
    if: [{ dark: true }]
    instead: true
    do: [{ end: lost }]
    say: You reach for the rope in the dark, and miss.
  - { when: { move: east }, in: Shaft Foot, unless: [{ flag: drained }], refuse: Black water fills the passage. }
  - { when: { pickup: amethyst }, score: 5 }

  # The blast
  - { when: { move: east }, in: Rockfall, unless: [{ flag: blasted }], refuse: A boulder stops the way. }
  - {
      when: [{ use: pickaxe }, { verb: attack, thing: boulder }],
      in: Rockfall,
      if: [{ carrying: pickaxe }],
      once: true,
      do: [{ set: holed }],
      say: You chip out a hole.,
    }
  - {
      when: { use: powder keg },
      in: Rockfall,
      if: [{ flag: holed }],
      do: [{ remove: powder keg }, { set: charged }],
      say: You pack the hole with powder.,
    }
  - {
      when: { use: fuse },
      in: Rockfall,
      if: [{ flag: charged }],
      do: [{ remove: fuse }, { set: fused }],
      say: You lay the fuse.,
    }
  - when: { use: matches }
    in: Rockfall
    if: [{ flag: fused }]
    once: true
    do: [{ set: blasted }, { go: Deep Level }]
    say: You light it and run. The whole hill coughs.
    score: 15
  - { when: { talk: Jory }, unless: [{ following: Jory }], say: '"I am too weak to stand. Have you anything to eat?"' }
  - {
      when: { give: pasty, to: Jory },
      do: [{ follow: Jory }],
      say: "He eats it, crust and all, and gets up.",
      score: 10,
    }

goal:
  if: [{ person: Jory, in: Mine Yard }]
  say: Tamsin is running before he has cleared the adit.
