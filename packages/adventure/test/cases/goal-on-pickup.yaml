start: R0
inventory: []
wearing: []
counters: {}
seed: 4
rooms:
  - name: R0
    contents:
      - b
    exits:
      north: { to: R2, key: b, consumesKey: false }
      south: { to: R2, key: b, consumesKey: false }
      west: R1
  - name: R1
    contents:
      - bun
    exits:
      north: { to: R2, door: gate }
  - name: R2
    scenery:
      mural: Faded.
    exits:
      north: R0
      south: R0
items:
  - name: b
  - name: gate
    fixed: true
    openable: true
    open: true
  - name: bun
    fixed: false
    edible: true
deadEnds:
  - if:
      - { carrying: bun }
people: []
verbs:
  - name: zap
    patterns:
      - zap
      - zap THING
      - zap THING with TARGET
rules: []
goal:
  if:
    - open: gate
    - carrying: bun
