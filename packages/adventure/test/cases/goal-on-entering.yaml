start: R0
rooms:
  - name: R0
    exits:
      east: R2
      west: R1
  - name: R1
    contents:
      - a
    exits:
      north: R3
      east: R0
      south: { to: R2, key: a, consumesKey: true }
      up: R2
  - name: R2
    contents:
      - b
    exits:
      north: R1
      west: R0
      down: R1
  - name: R3
    exits:
      south: R1
items: []
people:
  - name: P
    room: R0
rules:
  - when:
      examine: a
    if: []
    unless:
      - { person: P, in: R1 }
    instead: true
    do:
      - { remove: b }
    say: So.
    once: false
goal:
  room: R1
  if:
    - carrying: b
