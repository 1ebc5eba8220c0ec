about: the dice of a roll
settings: { playersEnterDice: true }
given: [add Rita insight=2, foe Ghoul, arm Rita Axe skill=melee]
cases:
  - name: may be said as "roll agility 2 dice dice=4,5"
    steps:
      - Rita: roll agility 2 dice dice=4,5
        faces: 4 5

  - name: may be said as "roll agility with 2 dice dice=4,5"
    steps:
      - Rita: roll agility with 2 dice dice=4,5
        faces: 4 5

  - name: may be said as "roll agility 1 die dice=4"
    steps:
      - Rita: roll agility 1 die dice=4
        faces: "4"

  - name: may be said as "roll agility 2 dice 4,5"
    steps:
      - Rita: roll agility 2 dice 4,5
        faces: 4 5

  - name: may be said as "roll agility 2 dice with advantage dice=4,5,1"
    steps:
      - Rita: roll agility 2 dice with advantage dice=4,5,1
        faces: 4 5 -1

  - name: may be said as "attack Ghoul with 2 dice dice=4,5"
    steps:
      - Rita: attack Ghoul with 2 dice dice=4,5
        faces: 4 5

  - name: may be said as "attack Ghoul 2 with advantage dice=4,5,1"
    steps:
      - Rita: attack Ghoul 2 with advantage dice=4,5,1
        faces: 4 5 -1

  - name: may be said as "attack Ghoul 2 dice with axe dice=4,5"
    steps:
      - Rita: attack Ghoul 2 dice with axe dice=4,5
        faces: 4 5

---
settings: { playersEnterDice: true }
given: [add Rita insight=2, foe Ghoul]
cases:
  - name: a weapon that is not carried is named in the refusal
    steps:
      - Rita: attack Ghoul 2 with axe
        refused: { message: { contains: no weapon called axe } }

  - name: damage beyond a weapon's own, and 2, is the GM's to give
    given: [set Ghoul pool=0, arm Rita Axe skill=melee damage=3]
    steps:
      - Rita: attack Ghoul 1 damage=4
        refused: { status: 403 }
      - Rita: attack Ghoul 1 ranged damage=3
        refused: { status: 403 }
      - Rita: attack Ghoul 1 ranged damage=2 dice=6
      - gm: attack Ghoul 1 damage=4 as=Rita dice=6
        values: { Ghoul: { limit: 0 } }

---
about: a roll with words after it
settings: { playersEnterDice: true }
given: [add Rita insight=2]
cases:
  - name: "never answers a prompt on a guess: roll agi 3"
    given: [ask Rita wits]
    steps:
      - Rita: roll agi 3
        refused: { code: flag-in-label }

  - name: "never answers a prompt on a guess: roll for agility"
    given: [ask Rita wits]
    steps:
      - Rita: roll for agility
        refused: { code: flag-in-label }

  - name: "never answers a prompt on a guess: roll wits to search 3"
    given: [ask Rita wits]
    steps:
      - Rita: roll wits to search 3
        refused: { code: flag-in-label }

  - name: answers the table that it names, and no other
    given: [horror Rita 1, scene, roll wits 1 horror=1 as=Rita dice=1, injure Rita]
    steps:
      - Rita: roll for trauma dice=1
        waiting: [injury]
      - Rita: roll Trauma
        refused: { code: no-prompt }

  - name: answers the next prompt when they say nothing of the roll
    given: [ask Rita wits, ask Rita wits]
    steps:
      - Rita: roll and hope dice=4
      - Rita: roll wits 1 "room 12" dice=4
        waiting: []

---
about: insight
settings: { playersEnterDice: true }
given: [add Rita insight=2]
cases:
  - name: adds a success by "insight success"
    given: [roll wits 1 as=Rita dice=6]
    steps:
      - Rita: insight success
        summary: { contains: That makes 2 successes }

  - name: adds a success by "insight +1 success"
    given: [roll wits 1 as=Rita dice=6]
    steps:
      - Rita: insight +1 success
        summary: { contains: That makes 2 successes }

  - name: adds a success by "insight for one more success"
    given: [roll wits 1 as=Rita dice=6]
    steps:
      - Rita: insight for one more success
        summary: { contains: That makes 2 successes }

  - name: for advantage is not taken for an idea
    steps:
      - gm: insight advantage as=Rita
        refused: { message: { contains: roll wits 2 insight } }

---
about: the GM
settings: { playersEnterDice: true }
given: [add Rita insight=2]
cases:
  - name: is told the numbers that a correction came to
    steps:
      - gm: set Rita pool=5 limit=2
        summary: Rita now has 2 dice in the pool and a limit of 2.

  - name: is not ignored when picking a sense
    steps:
      - gm: injure Rita sense=sight
        refused: { code: missing-part }

  - name: is heard asking for a roll with disadvantage
    steps:
      - gm: ask Rita wits disadvantage
        summary: The GM asks Rita for Wits (disadvantage).

  - name: brings back one who died of a dire injury with a new hour to live
    given: [injure Rita Dire, wait 2 hours, set Rita status=ok]
    steps:
      - gm: scene minutes=30
        values: { Rita: { status: wounded } }
      - gm: set Rita status=ok armor=1
      - gm: wait 30 minutes
        values: { Rita: { status: dead } }
