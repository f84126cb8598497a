title: Fair Day at Tollbridge
intro: Your sister marries across the river tonight. You have two pence, no present and nothing fit to wear.
carryLimit: 4
counters:
  purse: { start: 2, min: 0, max: 40 }
  pots washed: 0

rooms:
  - name: Garret
    description: Your bed, your trunk and your debts.
    contents: [trunk, penny]
    exits: { down: Tanner's Lane }
  - name: Tanner's Lane
    description: People walk quickly here.
    exits: { up: Garret, east: Market Square, south: Pawnshop }
  - name: Pawnshop
    description: "A card says: fiddles bought for six pence, spoons for three."
    exits: { north: Tanner's Lane }
  - name: Market Square
    description: Stalls, geese and shouting. You have {purse} pence in your purse.
    exits: { west: Tanner's Lane, north: High Street, east: Fountain Court, south: River Street }
  - name: Fountain Court
    description: A stone fish dribbles into a basin.
    contents: [penny]
    exits: { west: Market Square, east: Mill Road, north: Flower Stall }
  - name: Flower Stall
    description: Posies are two pence each.
    scenery: { "posies, posy, flowers": Cornflowers and daisies. }
    exits: { south: Fountain Court }
  - name: Mill Road
    description: The ruts are white with flour.
    exits: { west: Fountain Court, east: Mill, south: Orchard }
  - name: Mill
    description: The whole building hums.
    contents: [flour sack]
    exits: { west: Mill Road, up: { to: Mill Loft, door: loft hatch } }
  - name: Mill Loft
    description: Mice watch from the rafters.
    contents: [silver spoon, penny]
    exits: { down: { to: Mill, door: loft hatch } }
  - name: Orchard
    description: The wasps have had most of the crop.
    contents: [apple, basket]
    exits: { north: Mill Road }
  - name: High Street
    description: A bakery to the west, a tailor's to the east and a china shop to the north.
    exits: { south: Market Square, west: Bakery, east: Tailor's Shop, north: China Shop }
  - name: Bakery
    description: Buns are a penny, and the flour bin is empty.
    scenery: { "buns, bun": Sticky. }
    exits: { east: High Street }
  - name: Tailor's Shop
    description: Coats are eight pence.
    scenery: { "coats, coat, rail": One blue one would fit you. }
    exits: { west: High Street }
  - name: China Shop
    description: Teapots are six pence, and you keep your elbows in.
    scenery: { "teapots, teapot": Just the thing for a bride. }
    exits: { south: High Street }
  - name: River Street
    description: Cobbles run down to the water.
    exits: { north: Market Square, west: Tavern, east: Warehouse, south: Ferry Stage }
  - name: Tavern
    description: The landlord pays a penny a pot for washing up.
    scenery: { pots: There are always more. }
    exits: { east: River Street, west: Stable }
  - name: Stable
    description: A carthorse leans against a saddlebag on the wall.
    contents: [saddlebag]
    scenery: { "carthorse, horse": He looks hungry. }
    exits: { east: Tavern }
  - name: Warehouse
    description: Bales stand in rows.
    contents: [crate, penny]
    exits: { west: River Street }
  - name: Ferry Stage
    description: The ferry goes south for three pence, each way.
    exits: { north: River Street, south: Far Bank }
  - name: Far Bank
    description: Willows, mud and the ferry north.
    exits: { north: Ferry Stage, south: Crossroads }
  - name: Crossroads
    description: Ribbons on the signpost point east.
    exits: { north: Far Bank, west: Hayfield, east: Farm Gate }
  - name: Hayfield
    description: Somebody has been lying in the hay.
    contents: [penny, ribbon]
    exits: { east: Crossroads }
  - name: Farm Gate
    description: Your aunt is inspecting the guests.
    exits: { west: Crossroads, east: Farmyard }
  - name: Farmyard
    description: Trestles, lanterns and a pig in a garland.
    exits: { west: Farm Gate, north: { to: Barn, door: barn door } }
  - name: Barn
    description: The dancing is about to begin.
    exits: { south: { to: Farmyard, door: barn door } }

items:
  - {
      name: penny,
      aliases: [coin],
      description: It has the old king on it. Only the pawnbroker and the ferryman still take them.,
    }
  - { name: trunk, fixed: true, container: true, openable: true, contents: [fiddle] }
  - { name: crate, fixed: true, container: true, openable: true, contents: [ledger] }
  - { name: saddlebag, fixed: true, container: true, openable: true, contents: [invitation] }
  - { name: basket, container: true }
  - { name: loft hatch, openable: true, key: loft key }
  - { name: barn door, openable: true }
  - { name: loft key }
  - { name: apple, edible: true }
  - { name: bun, edible: true }
  - { name: blue coat, wearable: true }
  - { name: ribbon, wearable: true }
  - { name: teapot }
  - { name: posy }
  - { name: invitation, description: The carrier never delivered it. }

people:
  - { name: pawnbroker, article: the, room: Pawnshop }
  - { name: baker, article: the, room: Bakery }
  - { name: miller, article: the, room: Mill }
  - { name: ferryman, article: the, room: Ferry Stage }
  - { name: Aunt Maud, room: Farm Gate }
  - { name: Lettie, aliases: [sister, bride], room: Barn }

verbs:
  - { name: sell, patterns: [sell THING], refuse: Nobody here wants to buy that. }
  - { name: wash, patterns: [wash THING] }
  - { name: count, patterns: [count money, purse] }
  - { name: feed, patterns: [feed THING] }

rules:
  - { when: { verb: count }, refuse: "You have {purse} pence in your purse." }

  # Earning
  - {
      when: { give: penny, to: pawnbroker },
      do: [{ counter: purse, add: 1 }],
      say: "He changes the old penny for a new one. That makes {purse}.",
    }
  - {
      when: { give: penny, to: ferryman },
      do: [{ counter: purse, add: 1 }],
      say: '"I will put that towards your fare."',
    }
  - {
      when: { verb: wash, thing: pots },
      if: [{ counter: pots washed, atLeast: 5 }],
      refuse: The landlord says that will do for today.,
    }
  - when: { verb: wash, thing: pots }
    do: [{ counter: purse, add: 1 }, { counter: pots washed, add: 1 }]
    say: One pot, one penny. That makes {purse}.
  - when: [{ verb: sell, thing: fiddle }, { give: fiddle, to: pawnbroker }]
    in: Pawnshop
    if: [{ carrying: fiddle }]
    do: [{ remove: fiddle }, { counter: purse, add: 6 }]
    say: He counts out six pence.
  - when: [{ verb: sell, thing: silver spoon }, { give: silver spoon, to: pawnbroker }]
    in: Pawnshop
    if: [{ carrying: silver spoon }]
    do: [{ remove: silver spoon }, { counter: purse, add: 3 }]
    say: He bites it, and pays three pence.
  - { when: { talk: baker }, say: '"Four pence to whoever fetches my flour."' }
  - {
      when: { give: flour sack, to: baker },
      do: [{ counter: purse, add: 4 }],
      say: She pays you four floury pence.,
      score: 5,
    }
  - { when: { talk: miller }, say: '"Nothing leaves this mill until I find my ledger. I had it at the warehouse."' }
  - { when: { pickup: flour sack }, unless: [{ flag: ledger found }], refuse: The miller puts his foot on it. }
  - when: { give: ledger, to: miller }
    do: [{ set: ledger found }, { give: loft key }]
    say: '"Take the flour, and keep whatever the jackdaw has left in the loft."'
    score: 5

  # Spending
  - {
      when: { verb: buy, thing: buns },
      if: [{ counter: purse, atLeast: 1 }],
      once: true,
      do: [{ counter: purse, add: -1 }, { give: bun }],
      say: You buy a bun.,
    }
  - {
      when: { verb: buy, thing: posies },
      if: [{ counter: purse, atLeast: 2 }],
      once: true,
      do: [{ counter: purse, add: -2 }, { give: posy }],
      say: You buy a posy.,
    }
  - {
      when: { verb: buy, thing: coats },
      if: [{ counter: purse, atLeast: 8 }],
      once: true,
      do: [{ counter: purse, add: -8 }, { give: blue coat }],
      say: You buy the blue coat.,
      score: 5,
    }
  - {
      when: { verb: buy, thing: teapots },
      if: [{ counter: purse, atLeast: 6 }],
      once: true,
      do: [{ counter: purse, add: -6 }, { give: teapot }],
      say: You buy a teapot.,
      score: 5,
    }
  - { when: { verb: buy }, refuse: "That is not for sale to someone with {purse} pence." }

  # The ferry
  - { when: { talk: ferryman }, say: '"Three pence each way. I take loose pennies on account."' }
  - { when: { move: south }, in: Ferry Stage, if: [{ counter: purse, atMost: 2 }], refuse: The fare is three pence. }
  - {
      when: { move: south },
      in: Ferry Stage,
      do: [{ counter: purse, add: -3 }],
      say: You pay three pence and are rowed over.,
    }
  - { when: { move: north }, in: Far Bank, if: [{ counter: purse, atMost: 2 }], refuse: The fare is three pence. }
  - {
      when: { move: north },
      in: Far Bank,
      do: [{ counter: purse, add: -3 }],
      say: You pay three pence and are rowed back.,
    }

  # The wedding
  - when: { verb: feed, thing: carthorse }
    if: [{ carrying: apple }]
    do: [{ remove: apple }, { set: horse moved }]
    say: He steps away from the wall to take the apple.
    score: 5
  - when: { verb: feed, thing: carthorse }
    if: [{ carrying: bun }]
    do: [{ remove: bun }, { set: horse moved }]
    say: He steps away from the wall to take the bun.
  - {
      when: { verb: open, thing: saddlebag },
      unless: [{ flag: horse moved }],
      refuse: There is a ton of horse in the way.,
    }
  - { when: { give: invitation, to: Aunt Maud }, do: [{ set: admitted }], say: She reads it twice., score: 5 }
  - {
      when: { move: east },
      in: Farm Gate,
      unless: [{ flag: admitted }],
      refuse: '"Invitation, please. Family or not."',
    }
  - { when: { move: east }, in: Farm Gate, unless: [{ wearing: blue coat }], refuse: '"Not in those rags."' }
  - { when: { give: posy, to: Lettie }, say: She tucks it in her hair., score: 5 }
  - { when: { give: teapot, to: Lettie }, do: [{ set: present given }], score: 20 }

goal:
  if: [{ flag: present given }]
  say: It is her fifth teapot, and she says that it is the best.
