settings: { playersEnterDice: true }
given: [add Rita insight=2]
cases:
  - name: a new investigator cannot have pool=9, and an NPC can
    steps:
      - gm: add Joe pool=9
        refused: { message: { contains: "to 6, not" } }
      - gm: foe Joe pool=9

  - name: a new investigator cannot have pool=7, and an NPC can
    steps:
      - gm: add Joe pool=7
        refused: { message: { contains: "to 6, not" } }
      - gm: foe Joe pool=7

  - name: a new investigator cannot have limit=7, and an NPC can
    steps:
      - gm: add Joe limit=7
        refused: { message: { contains: "to 6, not" } }
      - gm: foe Joe limit=7

  - name: a new investigator cannot have max=7, and an NPC can
    steps:
      - gm: add Joe max=7
        refused: { message: { contains: "to 6, not" } }
      - gm: foe Joe max=7

  - name: a new investigator cannot have horror=7, and an NPC can
    steps:
      - gm: add Joe horror=7
        refused: { message: { contains: "to 6, not" } }
      - gm: foe Joe horror=7
---
about: a roll of several successes, asked for in the GM's turn
settings: { playersEnterDice: true }
given: [add Rita insight=2, fight gm]
cases:
  - name: is answered by "roll" with 2 from the pool
    given: [ask Rita resolve vs 2]
    steps:
      - Rita: roll
        values: { Rita: { pool: 4 } }
        waiting: []

  - name: is answered by "attempt" with 2 from the pool
    given: [ask Rita resolve vs 2]
    steps:
      - Rita: attempt
        values: { Rita: { pool: 4 } }
        waiting: []

  - name: is answered by "attempt extra=1" with 1 from the pool
    given: [ask Rita resolve vs 2]
    steps:
      - Rita: attempt extra=1
        values: { Rita: { pool: 5 } }
        waiting: []

  - name: is answered by "roll resolve 4" with 4 from the pool
    given: [ask Rita resolve vs 2]
    steps:
      - Rita: roll resolve 4
        values: { Rita: { pool: 2 } }
        waiting: []

  - name: is the only reaction that takes more than one die
    given: [ask Rita resolve vs 1]
    steps:
      - Rita: attempt 2
        refused: { code: one-die }
