about: straining
settings: { playersEnterDice: true }
given: [add Rita insight=2]
cases:
  - name: in a narrative scene brings it after one complex action, and gets the wounded up
    given: [hurt Rita 6]
    steps:
      - Rita: strain
      - Rita: act
        waiting: []
      - Rita: roll wits 1
      - Rita: roll wits 1
        waiting: [injury]

  - name: is for the hurt, on their own side’s turn, before they spend a die
    given: [foe Ghoul, foe Pruitt ally, fight]
    steps:
      - Rita: strain
        refused: { code: unhurt }
      - gm: hurt Rita Ghoul Pruitt 1
      - gm: strain as=Pruitt
      - Rita: act
      - Rita: strain
        refused: { code: out-of-turn }
      - gm: next
      - Rita: strain
        refused: { code: out-of-turn }
      - gm: strain as=Ghoul
        refused: { code: cannot-strain }

---
about: an injury
settings: { playersEnterDice: true }
given: [add Rita insight=2]
cases:
  - name: Heavy Blow takes one die from the next refill alone
    given: [injure Rita Heavy Blow]
    steps:
      - gm: fight gm
        values: { Rita: { pool: 6 } }
      - gm: next
        values: { Rita: { pool: 5 } }
      - gm: next
        values: { Rita: { pool: 5 } }
      - gm: next
        values: { Rita: { pool: 6 } }

  - name: Nasty Cut stops healing and straining
    given: [hurt Rita 2, injure Rita nasty cut]
    steps:
      - gm: heal 1 as=Rita
        refused: { code: cannot-heal }
      - gm: strain as=Rita
        refused: { code: cannot-heal }
      - gm: mend Rita
        refused: { code: cannot-heal }

  - name: Loss of a Sense takes one by chance
    steps:
      - gm: injure Rita loss of a sense
        summary: { matches: (Sight|Smell|Hearing) is gone }

  - name: Loss of a Sense takes the one that the GM picks
    steps:
      - gm: injure Rita loss of a sense sense=smell
        summary: { contains: Smell is gone }

  - name: Comatose holds the limit at 0 while it lasts
    steps:
      - gm: injure Rita Comatose
        values: { Rita: { limit: 0 } }
      - Rita: strain
        refused: { code: cannot-heal }
      - gm: mend Rita
        refused: { code: cannot-heal }
      - gm: cure Rita
      - gm: mend Rita
        values: { Rita: { limit: 6 } }

  - name: Dire holds the limit at 0 while it lasts
    steps:
      - gm: injure Rita Dire
        values: { Rita: { limit: 0 } }
      - Rita: strain
        refused: { code: cannot-heal }
      - gm: mend Rita
        refused: { code: cannot-heal }
      - gm: cure Rita
      - gm: mend Rita
        values: { Rita: { limit: 6 } }

  - name: heals in a week, or a grave one in two
    given: [injure Rita Slowed, injure Rita Severely Injured]
    steps:
      - gm: wait 6 days
        values: { Rita: { injuries: { length: 2 } } }
      - gm: wait 24
        values: { Rita: { injuries: { length: 1 } } }
      - gm: wait 1 week
        values: { Rita: { injuries: { length: 0 } } }
