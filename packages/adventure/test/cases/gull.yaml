rooms:
  - { name: Square, contents: [herring, safe], scenery: { gull: Hungry. } }
items: [{ name: safe, fixed: true }]
people: [{ name: Tom, room: Square }]
verbs:
  - { name: dial-right, patterns: [set THING to 317], secret: true }
rules:
  - { when: { verb: give, thing: herring, target: gull }, say: GULP. }
  - { when: { verb: dial-right, thing: safe }, if: [{ flag: x }], say: Click. }
  - { when: { talk: Tom, about: the murder }, say: No., do: [{ set: x }] }
