start: R0
inventory:
  - lamp
wearing: []
counters:
  "n":
    start: 1
    max: 5
seed: 5
rooms:
  - name: R0
    contents:
      - c
    exits:
      north: { to: R1, door: gate }
      east: R0
  - name: R1
    exits:
      south: R0
      west: R0
      up: R2
  - name: R2
    scenery:
      mural: Faded.
items:
  - name: c
  - name: lamp
    fixed: false
    light: true
  - name: gate
    fixed: true
    openable: true
    key: c
people:
  - name: P
    room: R2
verbs:
  - name: zap
    patterns:
      - zap
      - zap THING
      - zap THING with TARGET
rules: []
goal:
  room: R2
