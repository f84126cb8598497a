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
    scenery:
      window, window frame: Bent shut, and four floors up in any case. The door to the south is the way out.
    contents: [mattress, credit card]
    exits: { south: Top Corridor }
  - name: Top Corridor
    description: The emergency lights make everything green. A jagged draught comes from the lounge, to the south.
    scenery:
      emergency lights, lights: They make you look worse than you feel.
    exits: { north: Study Bedroom, east: Reading Nook, south: Collapsed Lounge, west: Top Landing }
  - name: Reading Nook
    description: Two armchairs sit under a snowfall of ceiling.
    details:
      - unless: [{ flag: Priya found }]
        say: Behind the door to the east, somebody is hammering on a drum, three beats at a time.
    scenery:
      armchairs, chairs: Nothing down the cushions but plaster.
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
    scenery:
      mirror: Seven years of bad luck, starting tonight.
      tiles: Cracked, all of them.
    contents: [towel, tap]
    exits: { south: Reading Nook }
  - name: Music Room
    description: The padded walls swallowed the shouting. Only the drum got through.
    contents: [drum kit]
    exits: { west: Reading Nook }
  - name: Top Landing
    description: The main stairs start here. A fire door leads west.
    details:
      - unless: [{ flag: stairs clear }]
        say: A roof beam has wedged itself across the flight below.
    scenery:
      beam, roof beam: Half a tonne of oak. Something on the floor below is holding it up.
      fire door, fire escape: The fire escape behind it has fallen off.
      stairs: They lead down.
    exits: { east: Top Corridor, down: Middle Landing }
  - name: Collapsed Lounge
    description: Most of the floor is now a hole. Four metres down you can see the kitchen, and a great deal of broken crockery.
    details:
      - if: [{ flag: soft landing }]
        say: Your mattress lies right below, looking almost inviting.
    scenery:
      hole: A four-metre drop to the kitchen. You would want something soft down there first.
      crockery: Every plate in the building, in very small pieces.
    exits: { north: Top Corridor, down: Kitchen }

  # The middle floor
  - name: Kitchen
    description: Half the lounge is in here too. High overhead is the hole that it came through.
    scenery:
      hole: Far out of reach.
      crockery, plates: None of it will hold soup again.
    contents: [matches]
    exits: { north: Middle Corridor, east: Pantry }
  - name: Pantry
    description: Every shelf has a name taped to it, and every shelf is on the floor.
    scenery:
      shelves, shelf, names: Priya, Odile, Tomas. Nobody will be arguing about whose milk it was.
    contents: [inhaler, biscuits]
    exits: { west: Kitchen }
  - name: Middle Corridor
    description: The doors here have all popped open. You can hear wheezing to the north.
    exits: { north: Corner Bedroom, east: Repair Closet, south: Kitchen, west: Middle Landing }
  - name: Corner Bedroom
    description: Physics notes cover the floor, and dust hangs in the air like flour.
    scenery:
      notes, physics notes: They concern pressure in closed vessels.
      dust: It is no place for a bad chest.
    exits: { south: Middle Corridor }
  - name: Repair Closet
    description: Mops, fuses and a calendar from nine years ago.
    scenery:
      mops, fuses: The building is past mopping, and past fuses.
      calendar: Boiler service is pencilled in for the spring.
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
    scenery:
      beam: It rests on a single brick.
      brick: It is wedged tight. A lever would shift it.
      lift doors, lift: Clamped shut, with a gap just wide enough for a lever.
      stairs: They lead up and down.
      smoke: It comes from the floor below.
    exits: { north: Lift, east: Middle Corridor, up: Top Landing, down: Lower Landing }
  - name: Lift
    description: It has stopped a foot below the floor. The music, somehow, has not.
    scenery:
      music: It is a samba.
    exits: { south: Middle Landing }

  # The ground floor and below
  - name: Lower Landing
    description: The foot of the stairs. The lobby is to the east.
    details:
      - unless: [{ flag: fire out }]
        say: A heap of fallen noticeboards is burning here, and the flames are spreading.
    scenery:
      fire, flames, noticeboards, heap: Low enough to smother, with something wet.
      stairs: They lead up.
    exits: { up: Middle Landing, east: Lobby }
  - name: Lobby
    description: The front doors have left their hinges, and cold air pours in from the south. Steps lead down.
    scenery:
      front doors: They are lying on the steps. The way south is clear.
      steps: They lead down.
      keyhole: Brass, and polished by years of people peering in.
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
    scenery:
      desk: Its drawers hold nothing but sharpened pencils.
      drawers, drawer, pencils: Forty pencils, all of one length. You leave them in their rows.
    contents: [iron key, logbook]
    exits:
      south: { to: Lobby, door: office }
  - name: Common Room
    description: The pool table has potted every ball at once. The door to the east wing is here.
    scenery:
      pool table: A perfect break.
      east wing door: Buckled into its frame.
    exits: { west: Lobby }
  - name: Basement Passage
    description: Pipes tick overhead. The steel door to the north is scorched round its edges.
    details:
      - unless: [{ flag: gas off }]
        say: The smell of gas makes your eyes water.
    scenery:
      gas, smell: It is strong enough to taste. The main needs shutting off, and no flame should come near.
      pipes: They run east, to the laundry.
      label: SPARE KEY WITH WARDEN.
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
    scenery:
      dryer: One sock, going round.
      sock: Striped. Its owner has bigger worries tonight.
    contents: [gas valve]
    exits: { west: Basement Passage }
  - name: Boiler Room
    description: The boiler has opened like a tin flower.
    details:
      - unless: [{ flag: gas off }]
        say: Mr Finch has his thumb jammed over a split pipe.
    scenery:
      boiler: It will not be heating anything again.
      pipe: It is split, and fed from the gas main in the laundry.
    exits: { south: Basement Passage }
  - name: Front Steps
    description: Glass crunches under your feet. Far off, a siren has started. The lawn is to the south.
    scenery:
      glass: It used to be the front windows.
    exits: { north: Lobby, south: Lawn }
  - name: Lawn
    description: Frost, stars, and a sign that says ASSEMBLY POINT. It has waited years for this.
    scenery:
      sign: ASSEMBLY POINT. Bring everyone here.
      stars, frost: Both very clear tonight.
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
  - { name: biscuits, aliases: [biscuit, packet], description: Ginger nuts. Built to survive worse than this. }
  - { name: crowbar, aliases: [bar], description: A metre of steel that makes most doors a matter of opinion. }
  - { name: brass key, description: Its tag says OFFICE. }
  - { name: iron key, description: Its tag says BOILER. It is rusted nearly through. }
  - {
      name: logbook,
      aliases: [log, book],
      description: "The last nine entries all read: Finch says boiler unsafe. Told him next term.",
    }
  - { name: gas valve, aliases: [wheel, red wheel, gas main], fixed: true, description: An arrow on it points to OFF. }

people:
  - { name: Priya, room: Music Room, description: She has a drumstick in each fist and no intention of letting go. }
  - { name: Tomas, room: Corner Bedroom, description: He is grey with dust from his hair to his socks. }
  - { name: Odile, room: Lift, description: She is wearing a ball gown and carrying her shoes. }
  - { name: Mr Finch, aliases: [caretaker], room: Boiler Room, description: The caretaker. He has lost his eyebrows. }

verbs:
  - {
      name: soak,
      patterns: [wet|soak|dampen|wash THING, wet|soak|dampen|wash THING with|in|under|at TARGET],
      refuse: That would do no good.,
      secret: true,
    }
  - { name: put-in, patterns: [put|hold THING under TARGET] }
  - {
      name: smother,
      patterns: [smother|cover THING, smother|cover THING with TARGET],
      refuse: That needs no smothering.,
      secret: true,
    }
  - { name: unlock, patterns: [slip THING, slip THING with TARGET, slip|slide TARGET in|into THING] }
  - { name: assist, patterns: [help|rescue|save THING, help THING up|out], secret: true }
  - { name: pry, patterns: [knock out THING, knock out THING with TARGET, knock THING out with TARGET] }

rules:
  # The top floor
  - when: { verb: [open, attack, pry, enter, climb], thing: window }
    refuse: It is bent shut, and it is a long way down. Try the door to the south.
  - when: { verb: listen }
    in: Reading Nook
    unless: [{ flag: Priya found }]
    say: Three beats, and three more, from behind the door to the east.
  - {
      when: { verb: pull, thing: mattress },
      in: Study Bedroom,
      unless: [{ carrying: mattress }],
      do: [{ give: mattress }],
    }
  - when: { verb: [open, push, enter], thing: fire door }
    refuse: The fire door opens an inch. Beyond it, the fire escape is lying in the car park.
  - when: { examine: beam }
    if: [{ flag: stairs clear }]
    say: It has slid out of the way.
  - when: { verb: [push, pull, pry, pickup, climb, attack], thing: beam }
    in: Top Landing
    unless: [{ flag: stairs clear }]
    refuse: It might be shifted from below, but never from here.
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
  - when: [{ verb: [drop, throw, push], thing: mattress }, { verb: [put-in, use], thing: mattress, target: hole }]
    in: Collapsed Lounge
    once: true
    do: [{ item: mattress, to: Kitchen }, { set: soft landing }]
    say: The mattress slides over the edge and lands in the kitchen with a whump.
    score: 10
  - when: { use: mattress }
    in: Collapsed Lounge
    refuse: Riding it down would be a poor idea. You could drop it first.
  - when: { verb: [throw, put-in], target: hole }
    in: Collapsed Lounge
    refuse: That would not break your fall, and you may want it.
  - when: { pickup: mattress }
    in: Kitchen
    if: [{ flag: soft landing }]
    refuse: It is full of broken plates now. Leave it where it may do some more good.
  - when: &jump [{ move: down }, { verb: [jump, enter, climb], thing: hole }]
    in: Collapsed Lounge
    if: [{ flag: soft landing }]
    instead: true
    do: [{ go: Kitchen }]
    say: You jump. The mattress is exactly as uncomfortable as ever, and it saves your life.
  - when: *jump
    in: Collapsed Lounge
    instead: true
    do: [{ end: lost }]
    say: You jump, and land on four metres of nothing followed by the kitchen floor. Something soft would have helped.
  - when: [{ verb: [use, soak], thing: towel }, { verb: [put-in, put-on], thing: towel, target: tap }]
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
  - { when: { verb: soak, thing: wet towel }, refuse: It could not be any wetter. }
  - when: { verb: soak, thing: towel }
    refuse: You will need a tap for that.
  - when: { verb: switch-off, thing: tap }
    say: It goes back to dripping.
  - when: { verb: [use, play, attack], thing: drum kit }
    say: Ba-dum, tss. Nobody laughs.

  # The middle floor
  - when: [{ move: up }, { verb: [jump, enter, climb], thing: hole }]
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
  - when: &lever
      - { verb: use, thing: crowbar, target: brick }
      - { verb: use, thing: crowbar, target: beam }
      - { verb: [pry, pull, push, pickup, attack], thing: brick }
      - { verb: [pry, pull, push], thing: beam }
    in: Middle Landing
    if: [{ flag: stairs clear }]
    refuse: The brick is out, and the stairs are clear.
  - when: *lever
    in: Middle Landing
    if: [{ carrying: crowbar }]
    instead: true
    do: [{ set: stairs clear }]
  - when: *lever
    in: Middle Landing
    refuse: Your fingers cannot shift the brick. You need a lever.
  - when: &force
      - { verb: use, thing: crowbar, target: lift doors }
      - { verb: put-in, thing: crowbar, target: lift doors }
      - { verb: [pry, open, unlock, pull, attack], thing: lift doors }
    if: [{ flag: lift open }]
    refuse: The lift doors are open. The lift is to the north.
  - when: *force
    if: [{ carrying: crowbar }]
    do: [{ set: lift open }]
  - when: *force
    refuse: The lift doors are clamped shut. Your fingers are not enough.
  - { when: { use: crowbar }, in: Middle Landing, unless: [{ flag: stairs clear }], do: [{ set: stairs clear }] }
  - { when: { use: crowbar }, in: Middle Landing, unless: [{ flag: lift open }], do: [{ set: lift open }] }
  - if: [{ flag: stairs clear }]
    say: You lever out the brick with the crowbar, and the beam thunders past you. The stairs up are clear.
    score: 10
  - if: [{ flag: lift open }]
    say: You jam the crowbar between the lift doors and lean. They groan apart, to the north.
    score: 5
  - when: { examine: brick }
    if: [{ flag: stairs clear }]
    say: It has gone down the stairs, in two halves.
  - when: { examine: lift doors }
    if: [{ flag: lift open }]
    say: They stand open.
  - when: { verb: knock, thing: lift doors }
    unless: [{ flag: lift open }]
    say: '"At last! Find something to force them with," calls a voice.'
  - when: { use: crowbar }
    in: Basement Passage
    say: The steel door does not even notice. This one needs its key.
  - when: { verb: [use, attack, burn], thing: matches }
    in: Basement Passage
    unless: [{ flag: gas off }]
    do: [{ end: lost }]
    say: For a very short time, you can see everything.
  - when: { verb: [use, attack, burn], thing: matches }
    say: You strike one, think about the evening so far, and blow it out.
  - when: { verb: [use, eat], thing: biscuits }
    say: You eat one. It helps.

  # The ground floor and below
  - when: { move: east }
    in: Lower Landing
    unless: [{ flag: fire out }]
    refuse: The flames drive you back. They are low enough to smother, with something wet.
  - when: { verb: [use, throw, put-on], thing: towel }
    in: Lower Landing
    unless: [{ flag: fire out }]
    refuse: Dry, it would only burn. There was still water in the shower room.
  - when:
      - { verb: [use, throw], thing: wet towel }
      - { verb: [put-on, put-in], thing: wet towel, target: fire }
      - { verb: [switch-off, smother, attack], thing: fire, target: wet towel }
    in: Lower Landing
    if: [{ carrying: wet towel }]
    do: &douse [{ remove: wet towel }, { set: fire out }]
  - when: { verb: [switch-off, smother, examine], thing: fire }
    if: [{ flag: fire out }]
    refuse: The fire is out. Only wet ash is left.
  - when: { verb: [switch-off, smother], thing: fire }
    if: [{ carrying: wet towel }]
    do: *douse
  - when: { verb: [switch-off, smother, attack], thing: fire }
    unless: [{ flag: fire out }]
    refuse: That will take something wet. A towel would do, and the shower room on the top floor still has water.
  - if: [{ flag: fire out }]
    say: You throw the towel over the flames and stamp on it until there is only steam.
    score: 15
  - when: [{ move: east }, { verb: [open, unlock, pry, push, attack], thing: east wing door }]
    in: Common Room
    refuse: The door is buckled into its frame. The east wing is empty this week, thank goodness.
  - when: { verb: [use, switch-off, close], thing: gas valve }
    if: [{ flag: gas off }]
    refuse: The gas is off, and had better stay so.
  - when: { verb: [use, switch-off, close], thing: gas valve }
    do: [{ set: gas off }]
    say: You haul the wheel round. A hiss that you had stopped noticing dies away.
    score: 10

  - { when: { move: out }, in: Lobby, instead: true, do: [{ go: Front Steps }] }
  - { when: { verb: [smell, examine], thing: gas }, if: [{ flag: gas off }], say: The air is clearing. }
  - { when: { verb: smell }, in: Basement Passage, unless: [{ flag: gas off }], say: Gas. The main needs shutting off. }
  - {
      when: { verb: listen },
      in: Middle Corridor,
      unless: [{ flag: Tomas breathing }],
      say: Somebody to the north is fighting for breath.,
    }
  - { when: { verb: listen }, in: Lift, say: It is a samba. }
  - { when: { verb: play, thing: pool table }, refuse: There is nothing left to pot. }
  - { when: { verb: assist }, refuse: "Ask people about leaving, and they will say what they need." }

  # Priya
  - when:
      [
        { talk: Priya, about: the others },
        { talk: Priya, about: Tomas },
        { talk: Priya, about: Odile },
        { talk: Priya, about: Mr Finch },
      ]
    say: '"Tomas sleeps on the middle floor. Odile was just coming home. Mr Finch lives for that boiler."'
  - in: Music Room
    do: [{ set: Priya found }]
    say: '"Finally," says Priya. "I have been playing SOS for twenty minutes."'
  - when: { talk: Priya }
    say: '"I am fine," says Priya, much too loudly. "What?"'
  - when: { talk: Priya, about: the explosion }
    say: '"It came from the basement. Mr Finch went down at three to look at the boiler."'
  - when:
      - { talk: Priya, about: leaving }
      - { talk: Priya, about: follow me }
      - { talk: Priya, about: come with me }
      - { talk: Priya, about: get out }
      - { talk: Priya, about: let's go }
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
  - when:
      &tomas [{ talk: Tomas, about: leaving }, { talk: Tomas, about: follow me }, { talk: Tomas, about: come with me }]
    unless: [{ flag: Tomas breathing }]
    say: Tomas tries to stand, and cannot. He needs his inhaler.
  - when: *tomas
    say: '"Right behind you," says Tomas.'
  - when: { talk: Tomas, about: the key }
    if: [{ flag: Tomas breathing }]
    say: '"I water the warden''s plants. She keeps the spare for the boiler room in her office, off the lobby."'
  - when: { give: inhaler, to: Tomas }
    once: true
    do: [{ set: Tomas breathing }, { give: brass key }, { follow: Tomas }]
    say: Tomas takes two long puffs and stands up. "Thanks. Here, you may need this. I am right behind you."
    score: 5

  # Odile
  - when: { talk: Odile }
    say: '"I pressed the alarm," says Odile. "It asked me to rate my journey."'
  - when: &odile
      - { talk: Odile, about: leaving }
      - { talk: Odile, about: follow me }
      - { talk: Odile, about: come with me }
      - { talk: Odile, about: get out }
      - { talk: Odile, about: let's go }
    unless: [{ flag: fire out }]
    say: '"Through that smoke, in this dress? It is pure nylon. Put the fire out first."'
  - when: *odile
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
  - when: &finch
      - { talk: Mr Finch, about: leaving }
      - { talk: Mr Finch, about: follow me }
      - { talk: Mr Finch, about: come with me }
      - { talk: Mr Finch, about: get out }
      - { talk: Mr Finch, about: let's go }
    unless: [{ flag: gas off }]
    say: '"My thumb is all that is stopping this pipe. Shut the valve in the laundry, and then I will come."'
  - when: *finch
    once: true
    do: [{ follow: Mr Finch }]
    say: Mr Finch takes his thumb off the pipe, listens, and nods. "After you."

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
