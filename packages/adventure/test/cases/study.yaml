rooms:
  - name: Study
    contents:
      [
        light bulb,
        dark bulb,
        map case,
        pencil case,
        north gate plan,
        south gate plan,
        exit sign,
        shop sign,
        score card,
        post card,
      ]
    exits: { north: Porch }
  - { name: Porch, exits: { south: Study } }
