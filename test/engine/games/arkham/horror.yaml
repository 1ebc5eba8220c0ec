about: horror
settings: { playersEnterDice: true }
given: [add Rita insight=2, horror Rita 2, scene]
cases:
  - name: dice leave the pool last
    steps:
      - Rita: roll wits 5 dice=2,2,2,2,3
        faces: 2 2 2 2 h3

  - name: dice leave the pool when the player picks them
    steps:
      - Rita: roll wits 3 horror=2 dice=2,3,4
        faces: 2 h3 h4

---
about: a horror 1
settings: { playersEnterDice: true }
given: [add Rita insight=2]
cases:
  - name: counts in a reaction, and for an NPC
    given: [foe Ghoul horror=1, fight]
    steps:
      - gm: react wits horror=1 as=Ghoul dice=1
      - gm: trauma as=Ghoul dice=4
        summary: { contains: Ghoul's drawback applies }

  - name: "that is dropped counts if the table says so: true"
    settings: { droppedHorrorCounts: true }
    given: [horror Rita 1, scene]
    steps:
      - Rita: roll wits 1 horror=1 advantage dice=5,1
        faces: 5 -h1
        waiting: [trauma]

  - name: "that is dropped counts if the table says so: false"
    settings: { droppedHorrorCounts: false }
    given: [horror Rita 1, scene]
    steps:
      - Rita: roll wits 1 horror=1 advantage dice=5,1
        faces: 5 -h1
        waiting: []

  - name: is kept when an ordinary 1 can be dropped instead
    given: [horror Rita 1, scene]
    steps:
      - Rita: roll wits 1 horror=1 advantage dice=1,1
        faces: -1 h1

---
about: a reroll
settings: { playersEnterDice: true }
given: [add Rita insight=2]
cases:
  - name: adds a new horror 1 to the same trauma
    given:
      - horror Rita 2
      - scene
      - roll wits 4 horror=2 vs 2 as=Rita dice=1,5,1,2
    steps:
      - Rita: reroll 1 horror=1 dice=1
      - Rita: trauma dice=1
        roll: { total: 3 }
        waiting: []

  - name: is made once, unless the GM makes it, and only of the latest roll
    given:
      - horror Rita 2
      - scene
      - roll wits 4 horror=2 vs 2 as=Rita dice=1,5,1,2
    steps:
      - Rita: reroll 1 dice=2
      - Rita: reroll
        refused: { code: rerolled }
      - gm: reroll 1 as=Rita dice=3
      - gm: scene
      - gm: reroll as=Rita
        refused: { code: nothing-open }

  - name: turns a miss into a hit, and never hits twice
    given:
      - foe Ghoul
      - set Ghoul pool=0
      - attack Ghoul 2 as=Rita dice=1,1
    steps:
      - Rita: reroll dice=6,1
      - gm: reroll as=Rita dice=6
        values: { Ghoul: { limit: 5 } }

---
about: a trauma
settings: { playersEnterDice: true }
given: [add Rita insight=2, horror Rita 1, scene]
cases:
  - name: of 3 with no die to lose adds 1 to later ones, until the game session ends
    given: [set Rita trauma=0, roll wits 1 horror=1 as=Rita dice=1, session start, set Rita pool=0]
    steps:
      - Rita: trauma dice=2
      - gm: scene
      - Rita: roll wits 1 horror=1 dice=1
      - Rita: trauma dice=1
        roll: { total: 3 }
      - gm: session end
        values: { Rita: { trauma: 0 } }

  - name: of 4 with no die to lose adds 1 to later ones, until the game session ends
    given: [set Rita trauma=0, roll wits 1 horror=1 as=Rita dice=1, session start, set Rita pool=0]
    steps:
      - Rita: trauma dice=3
      - gm: scene
      - Rita: roll wits 1 horror=1 dice=1
      - Rita: trauma dice=1
        roll: { total: 3 }
      - gm: session end
        values: { Rita: { trauma: 0 } }

  - name: of 5 has a drawback that insight avoids, though not its lasting modifier
    given: [set Rita trauma=0, roll wits 1 horror=1 as=Rita dice=1]
    steps:
      - Rita: trauma dice=4
      - Rita: roll
        refused: { code: not-a-roll }
      - Rita: resist
        values: { Rita: { insight: 1, trauma: 0, traumas: [] } }

  - name: of 8 has a drawback that insight avoids, though not its lasting modifier
    given: [set Rita trauma=1, roll wits 1 horror=1 as=Rita dice=1]
    steps:
      - Rita: trauma dice=6
      - Rita: roll
        refused: { code: not-a-roll }
      - Rita: resist
        values: { Rita: { insight: 0, trauma: 2, traumas: [] } }

  - name: applies its drawback at once to someone short of insight
    given:
      - set Rita trauma=1
      - roll wits 1 horror=1 as=Rita dice=1
      - set Rita insight=1
      - drawback as=Rita "Runs for the door"
    steps:
      - Rita: trauma dice=6
        summary: { contains: "until the game session ends: Runs for the door." }
        values: { Rita: { traumas: [Mind Undone] } }
        waiting: []

  - name: of 5 with a drawback that lasts a turn fades after their next turn
    given: [set Rita trauma=0, roll wits 1 horror=1 as=Rita dice=1, drawback lasts=turn as=Rita, fight]
    steps:
      - Rita: trauma dice=4
      - Rita: succumb
        values: { Rita: { traumas: { length: 1 } } }
      - gm: next
        values: { Rita: { traumas: { length: 1 } } }
      - gm: next
        values: { Rita: { traumas: { length: 1 } } }
      - gm: next
        values: { Rita: { traumas: [] } }

  - name: of 5 with a drawback that lasts a scene fades after the scene
    given: [set Rita trauma=0, roll wits 1 horror=1 as=Rita dice=1, drawback lasts=scene as=Rita, fight]
    steps:
      - Rita: trauma dice=4
      - Rita: succumb
        values: { Rita: { traumas: { length: 1 } } }
      - gm: next
        values: { Rita: { traumas: { length: 1 } } }
      - gm: next
        values: { Rita: { traumas: { length: 1 } } }
      - gm: next
        values: { Rita: { traumas: { length: 1 } } }
      - gm: scene
        values: { Rita: { traumas: [] } }

  - name: of 8 with a drawback that lasts a turn fades after the scene
    given: [set Rita trauma=1, roll wits 1 horror=1 as=Rita dice=1, drawback lasts=turn as=Rita, fight]
    steps:
      - Rita: trauma dice=6
      - Rita: succumb
        values: { Rita: { traumas: { length: 1 } } }
      - gm: next
        values: { Rita: { traumas: { length: 1 } } }
      - gm: next
        values: { Rita: { traumas: { length: 1 } } }
      - gm: next
        values: { Rita: { traumas: { length: 1 } } }
      - gm: scene
        values: { Rita: { traumas: [] } }

  - name: of 8 with a drawback that lasts a scene fades after the game session
    given: [set Rita trauma=1, roll wits 1 horror=1 as=Rita dice=1, drawback lasts=scene as=Rita, fight]
    steps:
      - Rita: trauma dice=6
      - Rita: succumb
        values: { Rita: { traumas: { length: 1 } } }
      - gm: scene
        values: { Rita: { traumas: { length: 1 } } }
      - gm: session start
        values: { Rita: { traumas: [] } }

  - name: of 11 takes them out of play, until the GM says otherwise
    given: [set Rita trauma=4, roll wits 1 horror=1 as=Rita dice=1]
    steps:
      - Rita: trauma dice=6
        moments: [trauma, death]
      - Rita: roll wits 1
        refused: { code: out-of-play }
      - gm: set Rita status=ok
      - Rita: roll wits 1
