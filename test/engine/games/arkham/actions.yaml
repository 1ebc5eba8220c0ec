about: a complex action
settings: { playersEnterDice: true }
given: [add Rita insight=2]
cases:
  - name: needs as many successes as the GM asks for, up to three
    steps:
      - Rita: roll wits 2 vs 2 dice=6,3
        rolls: [{ total: 1, target: 2, outcome: failure }]
      - Rita: roll wits 3 vs 3 dice=6,4,5
        roll: { outcome: success }
      - Rita: roll wits 1 vs 4
        refused: { code: bad-number }

  - name: may add dice that are not from the pool
    steps:
      - Rita: roll lore 6 extra=2 dice=4,4,4,4,4,4,4,4
        roll: { total: 8 }
        values: { Rita: { pool: 0, limit: 6 } }

  - name: with advantage adds and drops dice
    steps:
      - Rita: roll agility 2 advantage dice=2,5,4
        roll: { total: 2 }
        faces: -2 5 4
        values: { Rita: { pool: 4 } }

  - name: with disadvantage adds and drops dice
    steps:
      - Rita: roll agility 2 disadvantage dice=2,5,4
        roll: { total: 1 }
        faces: 2 -5 4
        values: { Rita: { pool: 4 } }

  - name: with advantage disadvantage adds and drops dice
    steps:
      - Rita: roll agility 2 advantage disadvantage dice=2,5,4,3
        roll: { total: 1 }
        faces: -2 -5 4 3
        values: { Rita: { pool: 4 } }

  - name: adds an ordinary die even to a hand of horror dice, and enters it first
    given: [horror Rita 2, scene]
    steps:
      - Rita: roll agility 2 horror=2 disadvantage dice=6,2,3
        faces: -6 h2 h3

  - name: reads "!ROLL 2 Melee Combat"
    steps:
      - Rita: "!ROLL 2 Melee Combat dice=4,1"
        summary: "Rita rolls Melee Combat 4+: 1 success."

  - name: reads "r melee 2"
    steps:
      - Rita: r melee  2 dice=4,1
        summary: "Rita rolls Melee Combat 4+: 1 success."

  - name: reads "roll melee-combat, 2"
    steps:
      - Rita: roll melee-combat, 2 dice=4,1
        summary: "Rita rolls Melee Combat 4+: 1 success."

  - name: reads "roll 2 horror=0 melee vs1"
    steps:
      - Rita: roll 2 horror=0 melee vs1 dice=4,1
        summary: "Rita rolls Melee Combat 4+: 1 success."

  - name: reads a skill as a sheet prints it
    steps:
      - gm: add Wendy Agility=3+ ranged combat=5
        values: { Wendy: { agility: 3, ranged: 5 } }

---
settings: { playersEnterDice: true }
given: [add Rita insight=2]
cases:
  - name: a roll with no skill and no prompt is a plain d6 that costs nothing
    steps:
      - Rita: roll dice=5
        rolls: [{ total: 5, outcome: null }]
        values: { Rita: { pool: 6 } }

---
about: the GM's ask
settings: { playersEnterDice: true }
given: [add Rita insight=2]
cases:
  - name: is answered with dice of the player’s choosing, and keeps what the GM said
    given: [ask all wits vs 2 disadvantage "spot the tripwire"]
    steps:
      - Rita: attempt 3 dice=6,5,4,1
        summary: { contains: spot the tripwire }
        roll: { outcome: success }
        faces: -6 5 4 1
        waiting: []

  - name: takes a bare roll as one die, and waits through a roll of another skill
    given: [ask Rita wits]
    steps:
      - Rita: roll lore 1
        waiting: [task]
      - Rita: roll dice=4
        summary: { contains: "Wits 4+: 1 success" }

  - name: is a reaction of one die in the other side's turn
    given: [fight gm, ask Rita resolve]
    steps:
      - Rita: attempt 2
        refused: { code: one-die }
      - Rita: roll resolve 1 dice=6
        roll: { outcome: success }

  - name: leaves out those with no dice, and says so
    given: [add Wendy, set Wendy pool=0]
    steps:
      - gm: ask all lore
        summary: { matches: asks Rita for Lore\. Wendy has no dice left }
      - gm: ask Wendy lore
        refused: { code: not-enough-dice }
