# yaml-language-server: $schema=../../packages/mapfile/world.schema.json
title: Ashgrove Hall
intro: >-
  Ten past three in the morning. Something under the dormitory has just exploded, and you are lying on your floor with
  plaster in your hair. Four other people stayed for the holidays: Priya, Tomas, Odile and old Mr Finch. Get them all
  out to the lawn. (Type "help" for the commands, and "hint" when you are lost.)

rooms:
  # The top floor
  - name: Study Bedroom
    description: Your bed has thrown you off and then fallen over itself. The window frame is bent shut.
    contents: [mattress, credit card]
    exits: { south: Top Corridor }
  - name: Top Corridor
    description: The emergency lights make everything green. A jagged draught comes from the lounge, to the south.
    exits: { north: Study Bedroom, east: Reading Nook, south: Collapsed Lounge, west: Top Landing }
  - name: Reading Nook
    description: Two armchairs sit under a snowfall of ceiling.
    details:
      - unless: [{ flag: Priya found }]
        say: Behind the door to the east, somebody is hammering on a drum, three beats at a time.
    contents: [newspaper]
    exits:
      west: Top Corridor
      north: Shower Room
      east:
        to: Music Room
        key: credit card
        locked: The handle has come off. It is only a spring latch, though, and something thin and stiff would slip it.
  - name: Shower Room
    description: Cracked tiles, a cracked mirror, and one basin still on the wall.
    contents: [towel, tap]
    exits: { south: Reading Nook }
  - name: Music Room
    description: It is soundproof, which is why nobody heard the shouting.
    contents: [drum kit]
    exits: { west: Reading Nook }
  - name: Top Landing
    description: The main stairs start here. A fire door leads west.
    details:
      - unless: [{ flag: stairs clear }]
        say: A roof beam has wedged itself across the flight below.
    exits: { east: Top Corridor, down: Middle Landing }
  - name: Collapsed Lounge
    description: Most of the floor is now a hole. Four metres down you can see the kitchen, and a great deal of broken crockery.
    details:
      - if: [{ flag: soft landing }]
        say: Your mattress lies right below, looking almost inviting.
    exits: { north: Top Corridor, down: Kitchen }

  # The middle floor
  - name: Kitchen
    description: Half the lounge is in here too. High overhead is the hole that it came through.
    contents: [matches]
    exits: { north: Middle Corridor, east: Pantry }
  - name: Pantry
    description: Every shelf has a name taped to it, and every shelf is on the floor.
    contents: [inhaler, biscuits]
    exits: { west: Kitchen }
  - name: Middle Corridor
    description: The doors here have all popped open. You can hear wheezing to the north.
    exits: { north: Corner Bedroom, east: Repair Closet, south: Kitchen, west: Middle Landing }
  - name: Corner Bedroom
    description: Physics notes cover the floor, and dust hangs in the air like flour.
    exits: { south: Middle Corridor }
  - name: Repair Closet
    description: Mops, fuses and a calendar from nine years ago.
    contents: [crowbar]
    exits: { west: Middle Corridor }
  - name: Middle Landing
    description: Stairs go up and down, and the lift is to the north.
    details:
      - unless: [{ flag: stairs clear }]
        say: A beam blocks the way up. From this side you can see the one brick that holds it.
      - unless: [{ flag: lift open }]
        say: The lift doors are shut, and somebody behind them is swearing in French.
      - unless: [{ flag: fire out }]
        say: Smoke rolls up from the floor below.
    exits: { north: Lift, east: Middle Corridor, up: Top Landing, down: Lower Landing }
  - name: Lift
    description: It has stopped a foot below the floor. The music, somehow, has not.
    exits: { south: Middle Landing }

  # The ground floor and below
  - name: Lower Landing
    description: The foot of the stairs. The lobby is to the east.
    details:
      - unless: [{ flag: fire out }]
        say: A heap of fallen noticeboards is burning here, and the flames are spreading.
    exits: { up: Middle Landing, east: Lobby }
  - name: Lobby
    description: The front doors have left their hinges, and cold air pours in from the south. Steps lead down.
    exits:
      west: Lower Landing
      south: Front Steps
      east: Common Room
      north:
        {
          to: Warden's Office,
          key: brass key,
          door: office,
          locked: The warden's door is locked. Its keyhole is brass.,
        }
      down: Basement Passage
  - name: Warden's Office
    description: The warden is in Portugal. Her desk is still perfectly tidy.
    contents: [iron key, logbook]
    exits:
      south: { to: Lobby, door: office }
  - name: Common Room
    description: The pool table has potted every ball at once. The door to the east wing is here.
    exits: { west: Lobby }
  - name: Basement Passage
    description: Pipes tick overhead. The steel door to the north is scorched round its edges.
    details:
      - unless: [{ flag: gas off }]
        say: The smell of gas makes your eyes water.
    exits:
      up: Lobby
      east: Laundry
      north:
        to: Boiler Room
        key: iron key
        consumesKey: true
        locked: The steel door is locked. A label says SPARE KEY WITH WARDEN.
  - name: Laundry
    description: One dryer is still turning. A red wheel stands out from the wall behind it.
    contents: [gas valve]
    exits: { west: Basement Passage }
  - name: Boiler Room
    description: The boiler has opened like a tin flower.
    exits: { south: Basement Passage }
  - name: Front Steps
    description: Glass crunches under your feet. Far off, a siren has started. The lawn is to the south.
    exits: { north: Lobby, south: Lawn }
  - name: Lawn
    description: Frost, stars, and a sign that says ASSEMBLY POINT. It has waited years for this.
    exits: { north: Front Steps }

items:
  - name: mattress
    aliases: [bed]
    description: Thick, lumpy and just light enough to drag. It would break a fall.
  - name: credit card
    aliases: [plastic]
    description: Thin, stiff and long past its limit.
  - name: newspaper
    aliases: [paper]
    description: The student weekly. Page two says that the gas main is shut off from the laundry.
  - name: towel
    description: Dry, for once. Wet, it would keep out smoke or smother a fire.
  - name: wet towel
    description: Cold and heavy with water.
  - { name: tap, aliases: [basin, sink, water], fixed: true, description: "It drips, so there is still water." }
  - { name: drum kit, aliases: [drums], fixed: true, description: The snare has been beaten right through. }
  - { name: matches, aliases: [match], description: The box says KEEP AWAY FROM GAS. }
  - { name: inhaler, description: The label says TOMAS. DO NOT BORROW. }
  - { name: biscuits, description: Ginger nuts. Built to survive worse than this. }
  - { name: crowbar, aliases: [bar], description: A metre of steel that makes most doors a matter of opinion. }
  - { name: brass key, description: Its tag says OFFICE. }
  - { name: iron key, description: Its tag says BOILER. It is rusted nearly through. }
  - {
      name: logbook,
      aliases: [log, book],
      description: "The last nine entries all read: Finch says boiler unsafe. Told him next term.",
    }
  - { name: gas valve, aliases: [wheel, red wheel], fixed: true, description: An arrow on it points to OFF. }

people:
  - { name: Priya, room: Music Room, description: She has a drumstick in each fist and no intention of letting go. }
  - { name: Tomas, room: Corner Bedroom, description: He is grey with dust from his hair to his socks. }
  - { name: Odile, room: Lift, description: She is wearing a ball gown and carrying her shoes. }
  - { name: Mr Finch, aliases: [caretaker], room: Boiler Room, description: The caretaker. He has lost his eyebrows. }

rules:
  # The top floor
  - when: { pickup: newspaper }
    say: "The headline reads: ASHGROVE BOILER PERFECTLY SAFE, SAYS COLLEGE."
    score: 5
  - when: { move: west }
    in: Top Landing
    refuse: The fire door opens an inch. Beyond it, the fire escape is lying in the car park.
  - when: { move: down }
    in: Top Landing
    unless: [{ flag: stairs clear }]
    refuse: The beam fills the stairwell. It might be shifted from below, but never from here.
  - when: { drop: mattress }
    in: Collapsed Lounge
    once: true
    do: [{ item: mattress, to: Kitchen }, { set: soft landing }]
    say: It slides over the edge and lands in the kitchen with a whump.
    score: 10
  - when: { use: mattress }
    in: Collapsed Lounge
    refuse: Riding it down would be a poor idea. You could drop it first.
  - when: { pickup: mattress }
    in: Kitchen
    if: [{ flag: soft landing }]
    refuse: It is full of broken plates now. Leave it where it may do some more good.
  - when: { move: down }
    in: Collapsed Lounge
    if: [{ flag: soft landing }]
    say: You jump. The mattress is exactly as uncomfortable as ever, and it saves your life.
  - when: { move: down }
    in: Collapsed Lounge
    instead: true
    do: [{ end: lost }]
    say: You jump, and land on four metres of nothing followed by the kitchen floor. Something soft would have helped.
  - when: { use: towel }
    in: Shower Room
    once: true
    do: [{ remove: towel }, { give: wet towel }]
    say: You hold the towel under the tap until it is soaked.
  - when: { use: tap }
    if: [{ carrying: towel }]
    once: true
    do: [{ remove: towel }, { give: wet towel }]
    say: You run the tap and soak the towel.
  - when: { use: tap }
    say: Water runs over your hands.
  - when: { use: drum kit }
    say: Ba-dum, tss. Nobody laughs.

  # The middle floor
  - when: { move: up }
    in: Kitchen
    refuse: The hole is far out of reach. You will have to find the stairs.
  - when: { move: up }
    in: Middle Landing
    unless: [{ flag: stairs clear }]
    refuse: The beam is in the way. With a lever, you could knock out the brick that holds it.
  - when: { move: north }
    in: Middle Landing
    unless: [{ flag: lift open }]
    refuse: The lift doors are clamped shut. Your fingers are not enough.
  - when: { use: crowbar }
    in: Middle Landing
    once: true
    do: [{ set: stairs clear }]
    say: You lever out the brick and the beam thunders past you. The stairs up are clear. That leaves the lift doors.
    score: 10
  - when: { use: crowbar }
    in: Middle Landing
    once: true
    do: [{ set: lift open }]
    say: You jam the crowbar between the lift doors and lean. They groan apart.
    score: 5
  - when: { use: crowbar }
    in: Basement Passage
    say: The steel door does not even notice. This one needs its key.
  - when: { use: matches }
    in: Basement Passage
    unless: [{ flag: gas off }]
    do: [{ end: lost }]
    say: For a very short time, you can see everything.
  - when: { use: matches }
    say: You strike one, think about the evening so far, and blow it out.
  - when: { use: biscuits }
    say: You eat one. It helps.

  # The ground floor and below
  - when: { move: east }
    in: Lower Landing
    unless: [{ flag: fire out }]
    refuse: The flames drive you back. They are low enough to smother, with something wet.
  - when: { use: towel }
    in: Lower Landing
    refuse: Dry, it would only burn. There was still water in the shower room.
  - when: { use: wet towel }
    in: Lower Landing
    once: true
    do: [{ remove: wet towel }, { set: fire out }]
    say: You throw the towel over the flames and stamp on it until there is only steam.
    score: 15
  - when: { move: east }
    in: Common Room
    refuse: The door is buckled into its frame. The east wing is empty this week, thank goodness.
  - when: { use: gas valve }
    do: [{ set: gas off }]
  - when: { verb: switch-off, thing: gas valve }
    do: [{ set: gas off }]
  - if: [{ flag: gas off }]
    say: You haul the wheel round. A hiss that you had stopped noticing dies away.
    score: 10

  # Priya
  - in: Music Room
    do: [{ set: Priya found }]
    say: '"Finally," says Priya. "I have been playing SOS for twenty minutes."'
  - when: { talk: Priya }
    say: '"I am fine," says Priya, much too loudly. "What?"'
  - when: { talk: Priya, about: the explosion }
    say: '"It came from the basement. Mr Finch went down at three to look at the boiler."'
  - when: { talk: Priya, about: leaving }
    once: true
    do: [{ follow: Priya }]
    say: '"Lead on," says Priya.'
  - when: { talk: Priya, about: the way out }
    unless: [{ flag: stairs clear }]
    say: '"I heard the stairs go. If we have to jump, I want something to land on."'

  # Tomas
  - when: { talk: Tomas }
    unless: [{ flag: Tomas breathing }]
    say: Tomas has no breath to spare. He mimes a puff from an inhaler, and points towards the kitchen.
  - when: { talk: Tomas }
    say: '"Air," says Tomas. "Marvellous stuff."'
  - when: { talk: Tomas, about: the key }
    if: [{ flag: Tomas breathing }]
    say: '"I water the warden''s plants. She keeps the spare for the boiler room in there."'
  - when: { give: inhaler, to: Tomas }
    once: true
    do: [{ set: Tomas breathing }, { give: brass key }, { follow: Tomas }]
    say: Tomas takes two long puffs and stands up. "Thanks. Here, you may need this. I am right behind you."
    score: 5

  # Odile
  - when: { talk: Odile }
    say: '"I pressed the alarm," says Odile. "It asked me to rate my journey."'
  - when: { talk: Odile, about: leaving }
    unless: [{ flag: fire out }]
    say: '"Through that smoke, in this dress? It is pure nylon. Put the fire out first."'
  - when: { talk: Odile, about: leaving }
    once: true
    do: [{ follow: Odile }]
    say: Odile gathers up her skirts. "By the stairs, please."
  - when: { give: biscuits, to: Odile }
    instead: true
    say: Odile takes one and hands back the packet. "You are a civilised person."
    score: 5

  # Mr Finch
  - when: { talk: Mr Finch }
    say: '"I told them," says Mr Finch. "Nine times I told them."'
  - when: { talk: Mr Finch, about: the boiler }
    say: '"Put in the year I was born, and it has aged worse."'
  - when: { talk: Mr Finch, about: leaving }
    unless: [{ flag: gas off }]
    say: '"My thumb is all that is stopping this pipe. Shut the valve in the laundry, and then I will come."'
  - when: { talk: Mr Finch, about: leaving }
    once: true
    do: [{ follow: Mr Finch }]
    say: Mr Finch takes his thumb off the pipe, listens, and nods.

  # Reaching the lawn
  - if: [{ person: Priya, in: Lawn }]
    do: [{ stay: Priya }]
    say: Priya lies down on the frost and plays a roll on it.
    score: 10
  - if: [{ person: Tomas, in: Lawn }]
    do: [{ stay: Tomas }]
    say: Tomas breathes in as if he meant to keep it all.
    score: 10
  - if: [{ person: Odile, in: Lawn }]
    do: [{ stay: Odile }]
    say: Odile puts her shoes back on, to meet the fire brigade.
    score: 5
  - if: [{ person: Mr Finch, in: Lawn }]
    do: [{ stay: Mr Finch }]
    say: Mr Finch sits down under the sign and starts a tenth complaint.
    score: 10

goal:
  if:
    - { person: Priya, in: Lawn }
    - { person: Tomas, in: Lawn }
    - { person: Odile, in: Lawn }
    - { person: Mr Finch, in: Lawn }
  say: You count heads, twice. Everyone is out. Behind you the roof of Ashgrove Hall sighs and sits down.
