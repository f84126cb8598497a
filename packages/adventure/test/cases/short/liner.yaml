title: The Last Voyage of the Meridian
intro: >-
  ACT ONE. Southampton, 1934. Your father was a marine surveyor until he said that Sir Hector Vane's ships sank too
  conveniently. Today Vane sails on the oldest of them. You are Nell Harker, and you have twelve shillings.
inventory: [purse, gold watch, luggage ticket]
counters:
  shillings: 12
  act: { start: 1, max: 3 }
  deck: { start: 4, min: 1, max: 4 }
  afloat: 60
currency: shillings

rooms:
  # Act One: Southampton
  - {
      name: Station Forecourt,
      description: Porters and pigeons. Three red funnels stand over the roofs to the south.,
      exits: { west: Left Luggage, east: Tea Room, south: Canute Road },
    }
  - { name: Left Luggage, description: "A hatch, and a card: ONE SHILLING.", exits: { east: Station Forecourt } }
  - {
      name: Tea Room,
      description: Everybody here is saying goodbye.,
      contents: [bun, newspaper],
      exits: { west: Station Forecourt },
    }
  - name: Canute Road
    description: Tramlines and shipping clerks.
    exits:
      {
        north: Station Forecourt,
        west: Pawnshop,
        east: Photographer's,
        southwest: Market,
        southeast: Shipping Office,
        south: Dock Gate,
      }
  - { name: Pawnshop, description: Sextants and wedding rings., exits: { east: Canute Road } }
  - {
      name: Photographer's,
      description: "A painted sea. PASSPORT LIKENESSES, THREE SHILLINGS.",
      contents: [photograph],
      exits: { west: Canute Road },
    }
  - {
      name: Market,
      description: Barrows of things that travellers are told they need.,
      contents: [cloche hat],
      exits: { northeast: Canute Road, south: Seamen's Mission },
    }
  - { name: Seamen's Mission, description: Cocoa and draughts., contents: [paste pot], exits: { north: Market } }
  - {
      name: Shipping Office,
      description: "VANE LINE. THIRD CLASS, THIRTY SHILLINGS.",
      contents: [steamer ticket, brochure],
      exits: { northwest: Canute Road },
    }
  - {
      name: Dock Gate,
      description: A constable divides those who are going from those who are waving.,
      exits: { north: Canute Road, south: Customs Shed },
    }
  - { name: Customs Shed, description: Chalk and trestles., exits: { north: Dock Gate, south: Quayside } }
  - {
      name: Quayside,
      description: She goes up like a black cliff. Crates marked MACHINERY swing aboard very easily.,
      exits: { north: Customs Shed, up: Gangway },
    }
  - {
      name: Gangway,
      description: Streamers. One more step south and England is behind you.,
      exits: { down: Quayside, south: D Lobby },
    }

  # Act Two: D deck
  - {
      name: D Lobby,
      description: Linoleum. The lift gate is here.,
      exits: { in: Lift, west: Third-Class Corridor, east: Crew Alley, south: Third-Class Saloon },
    }
  - {
      name: Third-Class Corridor,
      description: It smells of oranges and carbolic.,
      exits: { east: D Lobby, north: Your Cabin, west: Well Deck },
    }
  - {
      name: Your Cabin,
      description: "Four berths, three of them groaning.",
      contents: [berth],
      exits: { south: Third-Class Corridor },
    }
  - { name: Third-Class Saloon, description: Long tables bolted down., contents: [orange], exits: { north: D Lobby } }
  - {
      name: Well Deck,
      description: Your ration of sky. A hatch has been left open.,
      exits: { east: Third-Class Corridor, down: Baggage Hold },
    }
  - {
      name: Crew Alley,
      description: The ship's back street.,
      exits: { west: D Lobby, north: Laundry, south: Galley, down: Engine Room, east: { to: Brig, door: brig door } },
    }
  - { name: Laundry, description: The whole room goes up and down in a hot fog., exits: { south: Crew Alley } }
  - { name: Galley, description: Copper pans swing in unison., exits: { north: Crew Alley, east: Cold Room } }
  - {
      name: Cold Room,
      description: There is food for two days. The voyage takes six.,
      contents: [mutton chop],
      exits: { west: Galley },
    }
  - {
      name: Brig,
      description: "A bench, a bucket, and a very old lock.",
      exits: { west: { to: Crew Alley, door: brig door } },
    }
  # Below
  - {
      name: Engine Room,
      description: Steel elbows rise and fall.,
      exits: { up: Crew Alley, west: Boiler Room, east: Shaft Tunnel },
    }
  - name: Boiler Room
    description: Half the fires are out. An escape ladder climbs inside the dummy funnel.
    contents: [slice bar]
    exits: { east: Engine Room, up: { to: Boat Deck, if: [{ counter: act, equals: 3 }] } }
  - {
      name: Shaft Tunnel,
      description: Somebody has been greasing the sea-cocks and nothing else.,
      contents: [oily rag],
      exits: { west: Engine Room },
    }
  - {
      name: Baggage Hold,
      dark: true,
      description: NOT WANTED ON VOYAGE.,
      contents: [cabin trunk],
      exits: { up: Well Deck, west: Cargo Hold },
    }
  - {
      name: Cargo Hold,
      dark: true,
      description: "Crates to the roof, all insured as lathes.",
      contents: [crate],
      exits: { east: Baggage Hold },
    }
  # The lift
  - name: Lift
    description: "A brass cage with four buttons: PRESS A, B, C or D."
    exits:
      out:
        - { to: A Lobby, if: [{ counter: deck, equals: 1 }] }
        - { to: B Lobby, if: [{ counter: deck, equals: 2 }] }
        - { to: C Lobby, if: [{ counter: deck, equals: 3 }] }
        - D Lobby
  # C deck
  - {
      name: C Lobby,
      description: Carpet begins here.,
      exits: { in: Lift, north: Purser's Office, west: Barber's Shop, east: Surgery, south: Dining Saloon },
    }
  - {
      name: Purser's Office,
      description: "SWEEPSTAKE ON THE DAY'S RUN, FIVE SHILLINGS.",
      contents: [sweepstake ticket],
      exits: { south: C Lobby },
    }
  - {
      name: Barber's Shop,
      description: He sells everything but haircuts.,
      contents: [torch, postcard],
      exits: { east: C Lobby },
    }
  - {
      name: Surgery,
      description: The doctor missed the boat. He was told to.,
      contents: [smelling salts],
      exits: { west: C Lobby },
    }
  - {
      name: Dining Saloon,
      description: "Three hundred chairs, and thirty places laid.",
      contents: [menu],
      exits: { north: C Lobby, down: Swimming Bath },
    }
  - {
      name: Swimming Bath,
      description: The water leans slightly to port.,
      contents: [towel],
      exits: { up: Dining Saloon },
    }
  # B deck
  - {
      name: B Lobby,
      description: Pale squares on the panelling show where the good pictures were.,
      exits: { in: Lift, west: Stateroom Corridor, east: Library, south: Promenade },
    }
  - name: Stateroom Corridor
    description: Shoes wait in pairs.
    exits:
      {
        east: B Lobby,
        south: Lady Orme's Suite,
        north: { to: Vane's Stateroom, key: pass key, locked: Sir Hector keeps his door locked. },
      }
  - {
      name: Vane's Stateroom,
      description: He has not unpacked.,
      contents: [dispatch case],
      exits: { south: Stateroom Corridor, east: Vane's Bathroom },
    }
  - {
      name: Vane's Bathroom,
      description: A cork waistcoat hangs ready behind the door.,
      contents: [sponge bag],
      exits: { west: Vane's Stateroom },
    }
  - { name: Lady Orme's Suite, description: "Lilies, and a small empty basket.", exits: { north: Stateroom Corridor } }
  - {
      name: Library,
      description: Nobody has ever been in here.,
      contents: [register],
      exits: { west: B Lobby, east: Smoking Room },
    }
  - { name: Smoking Room, description: A Tudor inn doing eighteen knots., contents: [cigar], exits: { west: Library } }
  - { name: Promenade, description: Rugs with people under them., contents: [steamer rug], exits: { north: B Lobby } }
  # A deck
  - {
      name: A Lobby,
      description: The top of the lift shaft. The wind whistles under a door.,
      exits: { in: Lift, south: Boat Deck },
    }
  - name: Boat Deck
    description: Funnels and stars.
    details: [{ if: [{ counter: act, equals: 3 }], say: "It slopes, and all the davits but one are empty." }]
    exits: { north: A Lobby, east: Wireless Room, southeast: Kennels, west: Bridge, south: Boat Station }
  - { name: Wireless Room, description: "SEND CABLE, says the tariff, SIX SHILLINGS.", exits: { west: Boat Deck } }
  - {
      name: Kennels,
      description: The dog run has been fenced with whatever came to hand.,
      contents: [oars],
      exits: { northwest: Boat Deck },
    }
  - { name: Bridge, description: "Brass, hush, and the whole Atlantic.", exits: { east: Boat Deck, north: Chart Room } }
  - {
      name: Chart Room,
      description: The pencilled course stops at a small cross off the Irish coast.,
      contents: [compass],
      exits: { south: Bridge },
    }
  - {
      name: Boat Station,
      description: Number Nine hangs in its davits.,
      contents: [lifeboat],
      exits: { north: { to: Boat Deck, by: foot } },
    }

  # Act Three: the sea
  - {
      name: Alongside,
      description: Her portholes are going under one row at a time. Pull north.,
      exits: { north: Wreckage },
    }
  - {
      name: Wreckage,
      description: Deckchairs and empty crates. A bell sounds somewhere.,
      exits: { south: Alongside, north: Fog Bank, west: Open Water },
    }
  - {
      name: Open Water,
      description: The next land this way is Newfoundland.,
      exits: { east: Wreckage, west: Open Water },
    }
  - {
      name: Fog Bank,
      description: You cannot see the ends of the oars.,
      exits: { south: Wreckage, west: Open Water, northeast: Bell Buoy },
    }
  - {
      name: Bell Buoy,
      description: It nods and tolls. White water roars to the east.,
      exits: { southwest: Fog Bank, east: The Race },
    }
  - { name: The Race, description: The tide has you by the scruff., exits: { north: Cove } }
  - { name: Cove, description: "Sudden quiet, and a smell of turf smoke.", exits: { north: Strand } }
  - { name: Strand, description: The sand keeps moving under your feet for a while., exits: { up: Cliff Steps } }
  - {
      name: Cliff Steps,
      description: Dawn. There is nothing on the sea at all.,
      exits: { down: Strand, up: Coastguard Station },
    }
  - { name: Coastguard Station, description: "A stove, a telephone, and an honest face.", exits: { down: Cliff Steps } }

items:
  - { name: purse, description: "Shillings: {shillings}." }
  - { name: gold watch, description: Your father's. He would understand. }
  - { name: luggage ticket }
  - { name: suitcase, container: true, openable: true, contents: [passport, pouch, hatpin, notebook] }
  - { name: passport, details: [{ unless: [{ flag: pasted }], say: The photograph has come off. }] }
  - { name: pouch, container: true, openable: true, description: Oilskin. He kept his surveys dry in it. }
  - { name: hatpin, description: Six inches of good steel. }
  - {
      name: notebook,
      description: '"Three things would hang him: the cargo, the policy, and something in his own hand."',
    }
  - { name: bun, price: 1, edible: true, description: One shilling. }
  - { name: newspaper, description: VANE LINE SHARES AT NEW LOW. }
  - { name: photograph, price: 3, description: You will look like a poisoner. }
  - { name: cloche hat, price: 9, wearable: true, description: "Nine shillings, and it is exactly your colour." }
  - { name: steamer ticket, price: 30 }
  - { name: brochure, description: '"You will never want another ship."' }
  - { name: berth, fixed: true, supporter: true, contents: [lifejacket] }
  - { name: lifejacket, wearable: true }
  - { name: orange, edible: true }
  - { name: ginger, edible: true }
  - { name: apron, wearable: true, description: A stewardess can go anywhere. }
  - { name: mutton chop, edible: true }
  - { name: brig door, openable: true, key: hatpin }
  - { name: slice bar, description: A stoker's crowbar. }
  - { name: cabin trunk, fixed: true, container: true, openable: true, contents: [fox fur] }
  - { name: fox fur, wearable: true }
  - { name: crate, fixed: true, description: "LATHES, THIS WAY UP. Nailed shut." }
  - { name: brick, description: Insured for four hundred pounds. }
  - { name: sweepstake ticket, price: 5, description: It assumes that there will be a day's run. }
  - { name: torch, price: 4, switchable: true, light: true, description: Four shillings. }
  - { name: postcard, price: 1, description: One shilling. The artist has added a funnel. }
  - { name: pass key }
  - { name: dispatch case, fixed: true, container: true, openable: true, key: tiny key, contents: [letter] }
  - { name: sponge bag, container: true, openable: true, contents: [tiny key, razor] }
  - {
      name: letter,
      description: '"Thursday night, at the place marked. Your share as before. H.V." It does not say to whom.',
    }
  - { name: pulp, description: It was a letter. }
  - { name: register, fixed: true, description: "Lloyd's Register, with the underwriters' cable address." }
  - { name: cablegram, description: MERIDIAN COVER TREBLED LAST WEEK WHY DO YOU ASK. }
  - { name: oars, plural: true, description: Stencilled No. 9. }
  - { name: compass }
  - {
      name: lifeboat,
      aliases: [boat],
      scenery: true,
      vehicle: true,
      description: "You could BOARD it, and LOWER it. It has no oars of its own.",
    }

people:
  - { name: porter, article: the, room: Left Luggage }
  - { name: pawnbroker, article: the, room: Pawnshop }
  - {
      name: old bosun,
      article: the,
      room: Seamen's Mission,
      description: He was paid off yesterday with all the other good men.,
    }
  - { name: constable, article: the, room: Dock Gate }
  - { name: customs officer, article: the, room: Customs Shed }
  - { name: laundress, kind: deserter, article: the, room: Laundry, description: Pale green. }
  - { name: cook, kind: deserter, article: the, room: Galley }
  - { name: Bijou, kind: deserter, aliases: [dog], room: Baggage Hold, description: A Pekinese who has seen things. }
  - {
      name: steward,
      kind: deserter,
      article: the,
      room: Stateroom Corridor,
      description: His palm is slightly forward.,
    }
  - { name: Lady Orme, kind: deserter, room: Lady Orme's Suite }
  - {
      name: Vane,
      kind: deserter,
      aliases: [Sir Hector],
      room: Smoking Room,
      description: He keeps looking at the clock.,
    }
  - {
      name: Sparks,
      aliases: [operator],
      room: Wireless Room,
      description: Nineteen.,
      details: [{ if: [{ counter: act, equals: 3 }], unless: [{ flag: revived }], say: Somebody has knocked him out. }],
    }
  - { name: Captain, kind: deserter, article: the, room: Bridge, description: A beard that anyone would trust. }
  - { name: coastguard, article: the, room: Coastguard Station }

verbs:
  - { name: pawn, patterns: [pawn THING, sell THING], refuse: Nobody here is buying that. }
  - { name: paste, patterns: [paste|stick|glue THING in|into|on TARGET], refuse: That needs no paste. }
  - { name: bribe, patterns: [bribe|tip THING], refuse: That would be misunderstood. }
  - { name: cable, patterns: [send cable, send a cable], refuse: Not from here. }
  - { name: button, patterns: [press button TEXT, press TEXT], refuse: There is no such button here. }
  - { name: lower, patterns: [lower THING, launch THING], refuse: It does not lower. }

rules:
  # Act One
  - {
      when: { give: luggage ticket, to: porter },
      if: [{ counter: shillings, atLeast: 1 }],
      else: '"And a shilling."',
      do: [{ counter: shillings, add: -1 }, { give: suitcase }],
      say: A shilling ransoms your suitcase.,
      score: 2,
    }
  - when: [{ verb: pawn, thing: gold watch }, { give: gold watch, to: pawnbroker }]
    in: Pawnshop
    do: [{ remove: gold watch }, { counter: shillings, add: 30 }]
    say: Thirty shillings. You do not watch him put it in the window.
    score: 3
  - {
      when: { talk: old bosun },
      say: '"If you must go, miss, find out where they keep the oars. And keep your papers dry."',
    }
  - when: { verb: paste, thing: photograph, target: passport }
    if: [{ here: paste pot }]
    do: [{ remove: photograph }, { set: pasted }]
    say: It is nearly straight.
    score: 5
  - { when: { move: south }, in: Dock Gate, if: [{ carrying: steamer ticket }], else: '"Passengers only."', score: 5 }
  - {
      when: { verb: show, thing: passport, target: customs officer },
      if: [{ flag: pasted }],
      else: '"This could be anybody. It could be nobody."',
      do: [{ set: stamped }],
      say: Thump.,
    }
  - { when: { move: south }, in: Customs Shed, unless: [{ flag: stamped }], refuse: '"Passport, miss."' }
  - {
      when: { move: south },
      in: Gangway,
      do: [{ counter: act, to: 2 }],
      say: "The siren shakes your ribs, and the streamers part. ACT TWO.",
      score: 10,
    }

  # The lift
  - { when: { enter: Lift }, if: [{ counter: act, equals: 3 }], refuse: The lift is dead. }
  - { when: { move: in }, in: D Lobby, unless: [{ wearing: apron }], refuse: FIRST CLASS AND STAFF ONLY. }
  - { when: { verb: button, text: a }, in: Lift, do: [{ counter: deck, to: 1 }], say: The cage sighs to A deck. }
  - { when: { verb: button, text: b }, in: Lift, do: [{ counter: deck, to: 2 }], say: The cage sighs to B deck. }
  - { when: { verb: button, text: c }, in: Lift, do: [{ counter: deck, to: 3 }], say: The cage sighs to C deck. }
  - { when: { verb: button, text: d }, in: Lift, do: [{ counter: deck, to: 4 }], say: The cage sighs to D deck. }

  # Act Two
  - { when: { talk: laundress }, say: '"Twenty years at sea and sick every day. Is there no ginger on this ship?"' }
  - { when: { talk: cook, about: ginger }, once: true, do: [{ give: ginger }], say: '"For Mary? That is the last."' }
  - {
      when: { give: ginger, to: laundress },
      do: [{ give: apron }],
      say: She turns pink by degrees and lends you an apron.,
      score: 5,
    }
  - {
      when: { talk: Lady Orme },
      unless: [{ flag: rewarded }],
      say: '"Ten shillings to whoever finds Bijou. He went after a rat."',
    }
  - {
      when: { give: mutton chop, to: Bijou },
      unless: [{ dark: true }],
      else: You cannot tell which end is which.,
      do: [{ follow: Bijou }],
      say: Bijou engages you as his staff.,
    }
  - {
      if: [{ person: Bijou, in: Lady Orme's Suite }],
      do: [{ stay: Bijou }, { set: rewarded }, { counter: shillings, add: 10 }],
      say: There is a reunion. You get ten shillings.,
      score: 5,
    }
  - {
      when: { verb: [pry, open], thing: crate },
      if: [{ carrying: slice bar }],
      once: true,
      do: [{ drop: brick }],
      say: "Straw, more straw, and a brick.",
      score: 10,
    }
  - { when: { talk: steward }, say: '"I could not possibly, for less than five shillings."' }
  - {
      when: { verb: bribe, thing: steward },
      if: [{ counter: shillings, atLeast: 5 }],
      once: true,
      do: [{ counter: shillings, add: -5 }, { give: pass key }],
      say: A key falls into your apron.,
    }
  - { when: { pickup: letter }, score: 10 }
  - {
      when: { verb: read, thing: register },
      do: [{ set: address }],
      say: You memorise the underwriters' cable address.,
    }
  - when: { verb: cable }
    in: Wireless Room
    if: [{ flag: address, else: '"Who to, miss?"' }, { counter: shillings, atLeast: 6 }, { counter: act, equals: 2 }]
    once: true
    do: [{ counter: shillings, add: -6 }, { give: cablegram }]
    say: The reply comes within the hour. Sparks reads it and stops whistling.
    score: 10
  - { when: { talk: Vane }, say: '"Whisky," he says, to your apron.' }
  - { when: { pickup: oars }, if: [{ counter: act, equals: 2 }], refuse: The dogs would get out. }
  - { when: { enter: Chart Room }, if: [{ counter: act, equals: 2 }], refuse: The Captain is in the way. }
  - {
      when: { enter: Bridge },
      if: [{ counter: act, equals: 2 }],
      unless: [{ carrying: cablegram }],
      refuse: '"Not unless you have a message for the Captain."',
    }
  - { when: { give: letter, to: Captain }, say: '"Leave this with me." He reads it, and lights his pipe with it.' }
  - when: { verb: show, thing: cablegram, target: Captain }
    if: [{ carrying: brick }]
    else: '"A prudent owner. Have you anything more solid?"'
    do:
      - { remove: cablegram }
      - { remove: brick }
      - { counter: act, to: 3 }
      - { each: deserter, do: [{ dismiss: $it }] }
      - { close: brig door }
      - { go: Brig }
    say: >-
      He looks at the cable, and at the brick, and rings for the master-at-arms. Hours later there is a thud far below,
      and running feet, and boats going down. Nobody comes. ACT THREE.
    score: 10
  - { when: { verb: unlock, thing: brig door }, if: [{ counter: act, equals: 2 }], refuse: You have no wish to get in. }

  # Act Three: the ship
  - { when: turn, if: [{ counter: act, equals: 3 }], unless: [{ flag: launched }], do: [{ counter: afloat, add: -1 }] }
  - { if: [{ counter: afloat, equals: 40 }], say: The lights dip. Crockery is sliding somewhere. }
  - { if: [{ counter: afloat, equals: 15 }], say: The bow goes under with a long groan. }
  - {
      if: [{ counter: afloat, equals: 0 }],
      do: [{ end: lost }],
      ending: lost with all hands,
      say: The Meridian stands on her head and makes Sir Hector very rich.,
    }
  - {
      when: [{ enter: Baggage Hold }, { enter: Shaft Tunnel }],
      if: [{ counter: act, equals: 3 }],
      refuse: It is full of sea.,
    }
  - {
      when: { move: up },
      in: Boiler Room,
      say: You climb eighty rungs. Below you the water reaches the fires.,
      score: 5,
    }
  - {
      when: { verb: wake, thing: Sparks },
      if: [{ counter: act, equals: 3 }, { here: smelling salts, else: Shaking is not enough. }],
      once: true,
      do: [{ set: revived }, { follow: Sparks }],
      say: '"I tried to send an SOS," he says, and gets up.',
      score: 10,
    }

  # Act Three: the boat
  - {
      when: { verb: enter, thing: lifeboat },
      if: [{ counter: act, equals: 2 }],
      refuse: Boat drill has been cancelled.,
    }
  - { when: { verb: leave }, if: [{ flag: launched }, { aboard: lifeboat }], refuse: Into that? }
  - {
      when: { verb: lower, thing: lifeboat },
      in: Boat Station,
      if: [{ aboard: lifeboat }],
      do: [{ set: launched }, { go: Alongside }],
      say: The falls scream through your hands.,
      score: 5,
    }
  - {
      when: { verb: drop },
      if: [{ flag: launched }, { aboard: lifeboat }],
      refuse: It would go straight over the side.,
    }
  - {
      when: { verb: move },
      if: [{ flag: launched }, { aboard: lifeboat }],
      unless: [{ carrying: oars }],
      refuse: You paddle with your hands. The boat does not notice.,
    }
  - {
      when: { move: northeast },
      in: Fog Bank,
      unless: [{ carrying: compass }],
      instead: true,
      do: [{ go: Open Water }],
      say: You row in what feels like a straight line.,
    }
  - {
      when: { enter: The Race },
      unless: [{ wearing: lifejacket }],
      do: [{ end: lost }],
      ending: drowned,
      say: A wave takes you out of the boat and does not bring you back.,
    }
  - {
      when: { enter: The Race },
      if: [{ item: letter, inside: pouch }, { not: { open: pouch } }],
      say: A green sea goes right over you. The pouch holds.,
      score: 5,
    }
  - {
      when: { enter: The Race },
      do: [{ swap: [letter, pulp] }],
      say: "A green sea goes right over you, and through everything you have.",
    }
  - {
      when: { move: north },
      in: Cove,
      do: [{ item: lifeboat, to: Cove }],
      say: The keel grates. You fall out on to Ireland.,
      score: 5,
    }
  - { when: { talk: coastguard }, say: '"Sir Hector says that she struck a wreck. Can you prove otherwise?"' }
  - when: [{ give: letter, to: coastguard }, { verb: show, thing: letter, target: coastguard }]
    if: [{ following: Sparks }]
    do: [{ end: won }]
    ending: vindicated
    say: He reads it, hears Sparks out, and lifts the telephone. Vane gets fourteen years, and your father gets his watch back.
    score: 20
  - when: [{ give: letter, to: coastguard }, { verb: show, thing: letter, target: coastguard }]
    do: [{ end: won }]
    ending: at a price
    say: It is enough to ruin Vane. But all your life you will hear somebody whistling in a wireless room.
