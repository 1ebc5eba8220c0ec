about: the log
given: [add Ann rating=3, foe Ghoul]
cases:
  - name: 'says when a Rating was given for once: ["roll vs 3 rating=7 dice=2,2,1"]'
    steps:
      - gm: roll vs 3 rating=7 dice=2,2,1 as=Ann
        summary: { contains: "Ann rolls 11 against 10 (Rating 7 given for once): success." }

  - name: 'says when a Rating was given for once: ["roll vs 3 rating=9"]'
    steps:
      - gm: roll vs 3 rating=9 as=Ann
        summary: { contains: "Ann needs no dice (Rating 9 given for once): success." }

  - name: 'says when a Rating was given for once: ["roll vs 3 rating=5 dice=2,2,1","call"]'
    steps:
      - gm: roll vs 3 rating=5 dice=2,2,1 as=Ann
      - gm: call as=Ann
        summary: { contains: for 10 against 10 (Rating 5 given for once) }

  - name: 'says when a Rating was given for once: ["ask Ann vs 3 rating=7","roll dice=2,2,1"]'
    steps:
      - gm: ask Ann vs 3 rating=7 as=Ann
      - gm: roll dice=2,2,1 as=Ann
        summary: { contains: (Rating 7 given for once) }

  - name: 'says when a Rating was given for once: ["damage Ghoul rating=7 dice=1"]'
    steps:
      - gm: damage Ghoul rating=7 dice=1 as=Ann
        summary: { contains: Ann rolls 1 for damage (Rating 7 given for once). }

  - name: 'says when a Rating was given for once: ["attack Ghoul rating=7 dice=3,3,1","damage dice=1"]'
    steps:
      - gm: attack Ghoul rating=7 dice=3,3,1 as=Ann
      - gm: damage dice=1 as=Ann
        summary: { contains: for damage (Rating 7 given for once) }

  - name: 'says when a Rating was given for once: ["harm Ann vs 3","damage rating=7 dice=1"]'
    steps:
      - gm: harm Ann vs 3 as=Ann
      - gm: damage rating=7 dice=1 as=Ann
        summary: { contains: "for damage (Rating 7 given for once): only a scratch." }
