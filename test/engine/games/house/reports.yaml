about: the log
given: [add Ann rating=3, foe Ghoul]
cases:
  - name: says when a Rating was given for one roll
    steps:
      - gm: roll vs 3 rating=7 dice=2,2,1 as=Ann
        summary: { contains: "Ann rolls 11 against 10 (Rating 7 given for once): success." }

  - name: says when a Rating was given for a roll that needs no dice
    steps:
      - gm: roll vs 3 rating=9 as=Ann
        summary: { contains: "Ann needs no dice (Rating 9 given for once): success." }

  - name: says when a Rating was given for a roll on which the house is then called
    steps:
      - gm: roll vs 3 rating=5 dice=2,2,1 as=Ann
      - gm: call as=Ann
        summary: { contains: for 10 against 10 (Rating 5 given for once) }

  - name: says when a Rating was given for a roll that the GM asked for
    steps:
      - gm: ask Ann vs 3 rating=7 as=Ann
      - gm: roll dice=2,2,1 as=Ann
        summary: { contains: (Rating 7 given for once) }

  - name: says when a Rating was given for a sure hit
    steps:
      - gm: damage Ghoul rating=7 dice=1 as=Ann
        summary: { contains: Ann rolls 1 for damage (Rating 7 given for once). }

  - name: says when a Rating was given for an attack, in its damage too
    steps:
      - gm: attack Ghoul rating=7 dice=3,3,1 as=Ann
      - gm: damage dice=1 as=Ann
        summary: { contains: for damage (Rating 7 given for once) }

  - name: says when a Rating was given for damage that is suffered
    steps:
      - gm: harm Ann vs 3 as=Ann
      - gm: damage rating=7 dice=1 as=Ann
        summary: { contains: "for damage (Rating 7 given for once): only a scratch." }
