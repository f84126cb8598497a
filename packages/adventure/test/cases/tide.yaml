title: The Bell of Saint Orran
intro: The herring boats are lost in the fog, and the island bell that used to call them home has been dumb for years.
counters:
  tide: { start: 8, min: 0, max: 16 } # the sands are dry from 0 to 7, and covered from 8 to 15

rooms:
  - name: Quay
    description: Empty moorings, and fog beyond them.
    scenery: { "tide board, board": "The float stands at mark {tide}. Below eight, the sands are dry." }
    exits: { north: Village Street, east: Slipway, west: Net Loft }
  - name: Net Loft
    description: Brown nets hang from every beam.
    contents: [rope, sea chest]
    exits: { east: Quay }
  - name: Village Street
    description: Six cottages with their backs to the wind.
    exits: { south: Quay, west: Inn, east: Smithy, north: Green }
  - name: Inn
    description: Nobody is drinking tonight.
    contents: [tankard]
    exits: { east: Village Street, down: { to: Inn Cellar, door: trapdoor } }
  - name: Inn Cellar
    description: Barrels sweat in the light from a grating.
    contents: [oil can]
    exits: { up: { to: Inn, door: trapdoor } }
  - name: Smithy
    description: The forge is banked but still warm.
    exits: { west: Village Street }
  - name: Green
    description: Grass cropped very short by somebody.
    exits: { south: Village Street, west: Kitchen Garden, north: Churchyard, east: Cliff Path }
  - name: Kitchen Garden
    description: One row of turnips has survived the goat.
    scenery: { "turnips, row": Only the purple tops show. They would need digging. }
    exits: { east: Green, west: Potting Shed }
  - name: Potting Shed
    description: It smells of twine and damp earth.
    contents: [spade, flowerpot]
    exits: { east: Kitchen Garden }
  - name: Churchyard
    description: Most of the stones have nobody under them.
    contents: [sea pinks]
    exits: { south: Green }
  - name: Cliff Path
    description: Gorse on one side, and air on the other.
    exits: { west: Green, east: Lookout }
  - name: Lookout
    description: A stone hut facing the island.
    contents: [spyglass]
    exits: { west: Cliff Path }
  - name: Slipway
    description: Green stones slope east to the sands.
    details:
      - { if: [{ counter: tide, atMost: 7 }], say: The tide is out. }
      - { if: [{ counter: tide, atLeast: 8 }], say: The tide is in. }
    exits: { west: Quay, east: Sands }
  - name: Sands
    description: Ribbed sand, shining like a mackerel.
    contents: [cockle shell]
    exits: { west: Slipway, north: Rock Pools, south: Wreck, east: Causeway }
  - name: Rock Pools
    description: Something glints deep in the largest pool.
    scenery: { pool: It is deeper than your arm is long. }
    exits: { south: Sands, north: Sea Cave }
  - name: Sea Cave
    description: The roof drips, and weed hangs from it.
    contents: [crowbar]
    exits: { south: Rock Pools }
  - name: Wreck
    description: The ribs of a collier stand round a rusted locker.
    contents: [locker]
    exits: { north: Sands }
  - name: Causeway
    description: A line of poles leads east to the island.
    exits: { west: Sands, east: Island Landing }
  - name: Island Landing
    description: Steps climb out of reach of the sea.
    details:
      - { if: [{ counter: tide, atMost: 7 }], say: The causeway is dry. }
      - { if: [{ counter: tide, atLeast: 8 }], say: The causeway is under water. }
    exits: { west: Causeway, east: Cloister }
  - name: Cloister
    description: Four walks round a square of nettles.
    exits: { west: Island Landing, south: Hermit's Cell, north: { to: Chapel, door: chapel door } }
  - name: Hermit's Cell
    description: A bed, a stool and a great many gulls.
    exits: { north: Cloister }
  - name: Chapel
    description: Model boats hang from the rafters.
    contents: [candle]
    exits: { south: { to: Cloister, door: chapel door }, up: { to: Tower Stair, key: tower key } }
  - name: Tower Stair
    description: Forty steps, each worn to a dish.
    exits: { down: Chapel, up: Belfry }
  - name: Belfry
    description: The great bell hangs from its wheel.
    contents: [bell]
    exits: { down: Tower Stair }

items:
  - { name: sea chest, fixed: true, container: true, openable: true, contents: [shrimping net, oilskin] }
  - { name: locker, fixed: true, container: true, openable: true, contents: [cracked clapper] }
  - { name: trapdoor, openable: true, key: cellar key }
  - { name: chapel door, openable: true, key: chapel key }
  - { name: bell, fixed: true, description: "It wants a clapper, a rope and a drop of oil." }
  - { name: oilskin, wearable: true }
  - { name: turnip }
  - { name: locket, description: "It is engraved: To Bess." }
  - { name: chapel key }
  - { name: tower key }
  - { name: mended clapper }
  - { name: cellar key }
  - { name: hammer }

people:
  - { name: goat, article: the, room: Churchyard, description: The sexton ties his keys to her collar. }
  - { name: Bess, room: Inn, description: Her hand keeps going to her bare throat. }
  - { name: Dunstan, aliases: [smith], room: Smithy, description: He has nothing to do with his hands. }
  - { name: Brother Ninian, aliases: [hermit], room: Hermit's Cell, description: He squints out to sea. }

verbs:
  - { name: ring, patterns: [ring THING] }

rules:
  # The tide
  - { when: turn, do: [{ counter: tide, add: 1 }] }
  - {
      when: turn,
      if: [{ counter: tide, equals: 16 }],
      do: [{ counter: tide, to: 0 }],
      say: The sea draws back from the sands.,
    }
  - { when: turn, if: [{ counter: tide, equals: 6 }], say: The tide is on the turn. }
  - when: turn
    if:
      - { counter: tide, atLeast: 8 }
      - any: [{ in: Sands }, { in: Rock Pools }, { in: Sea Cave }, { in: Wreck }, { in: Causeway }]
    do: [{ go: Slipway }]
    say: The sea comes in at a run, and rolls you up the slipway.
  - { when: { move: east }, in: Slipway, if: [{ counter: tide, atLeast: 8 }], refuse: The sands are under water. }
  - {
      when: { move: west },
      in: Island Landing,
      if: [{ counter: tide, atLeast: 8 }],
      refuse: The causeway is under water.,
    }

  # The goat
  - { when: turn, unless: [{ flag: goat fed }, { here: goat }], if: [{ chance: 50 }], do: [{ wander: goat }] }
  - { when: turn, if: [{ here: goat }, { chance: 20 }], unless: [{ flag: goat fed }], do: [{ wander: goat }] }
  - when: turn
    if: [{ person: goat, in: Sands }]
    do: [{ person: goat, to: Slipway }]
  - when: [{ verb: dig, thing: turnips }, { use: spade }]
    in: Kitchen Garden
    if: [{ carrying: spade }]
    once: true
    do: [{ give: turnip }]
    say: You lever up a fine turnip.
  - when: { give: turnip, to: goat }
    do: [{ set: goat fed }, { give: chapel key }]
    say: While she chews, you untie the chapel key from her collar.
    score: 10

  # The village
  - { when: { talk: Bess }, say: '"I lost my locket shrimping, and I have had no luck since."' }
  - when: { use: shrimping net }
    in: Rock Pools
    once: true
    do: [{ give: locket }]
    say: You fish out a silver locket.
    score: 5
  - when: { give: locket, to: Bess }
    do: [{ give: cellar key }]
    say: '"Take what you like from the cellar," she says, and hands you the key.'
    score: 5
  - {
      when: { talk: Dunstan },
      say: '"The old clapper went down with the collier. I could mend it, if the hermit gave me back my hammer."',
    }
  - { when: { give: hammer, to: Dunstan }, do: [{ set: smith ready }], say: He weighs it fondly., score: 5 }
  - {
      when: { give: cracked clapper, to: Dunstan },
      unless: [{ flag: smith ready }],
      refuse: '"Not without my hammer."',
    }
  - when: { give: cracked clapper, to: Dunstan }
    do: [{ give: mended clapper }]
    say: Sparks fly, and he hands it back whole.
    score: 10
  - when: [{ verb: pry, thing: locker }, { verb: open, thing: locker }, { use: crowbar }]
    in: Wreck
    if: [{ carrying: crowbar }]
    unless: [{ flag: locker forced }]
    instead: true
    do: [{ open: locker }, { set: locker forced }]
    say: The rust gives way. Inside lies a cracked clapper.
    score: 5
  - { when: { verb: open, thing: locker }, unless: [{ flag: locker forced }], refuse: It is rusted shut. }

  # The island
  - { when: { talk: Brother Ninian }, say: '"I would give all I have to see the boats again."' }
  - when: { give: spyglass, to: Brother Ninian }
    do: [{ give: hammer }, { give: tower key }]
    say: All he has turns out to be a hammer and the tower key.
    score: 10
  - {
      when: { use: mended clapper },
      in: Belfry,
      do: [{ remove: mended clapper }, { set: clapper hung }],
      say: You hook it into the bell.,
      score: 5,
    }
  - {
      when: [{ use: rope }, { verb: tie, thing: rope }],
      in: Belfry,
      do: [{ remove: rope }, { set: rope tied }],
      say: You tie it to the wheel.,
      score: 5,
    }
  - { when: { use: oil can }, in: Belfry, do: [{ set: oiled }], say: The bearings drink it up., score: 5 }
  - when: { verb: ring, thing: bell }
    if: [{ flag: clapper hung }, { flag: rope tied }, { flag: oiled }]
    do: [{ set: rung }]
    score: 20
  - { when: { verb: ring, thing: bell }, refuse: "It needs a clapper, a rope and oil." }

goal:
  if: [{ flag: rung }]
  say: The bell speaks, and one by one the boats answer.
