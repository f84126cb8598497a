rooms: [{ name: Hall, contents: [coffin], exits: { north: Yard } }, { name: Yard, exits: { south: Hall } }]
items: [{ name: coffin, container: true, openable: true, fixed: true }]
rules:
  [{ when: { verb: open, thing: coffin }, instead: true, do: [{ set: awake }], say: Something pulls the lid shut. }]
goal: { room: Yard, if: [{ flag: awake }] }
