about: a narrative scene
settings: { playersEnterDice: true }
given: [add Rita insight=2]
cases:
  - name: refills every pool to its limit
    given: [foe Ghoul pool=4, foe Clerk neutral pool=3, foe Pruitt ally pool=3, hurt Rita 2]
    steps:
      - gm: act as=Rita
      - gm: act as=Pruitt
      - gm: act as=Ghoul
      - gm: act as=Clerk
      - gm: scene
        values: { Rita: { pool: 4 }, Pruitt: { pool: 3 }, Ghoul: { pool: 4 }, Clerk: { pool: 3 } }

  - name: has no turn to pass
    steps:
      - Rita: pass
        refused: { code: no-fight }

---
about: a structured scene
settings: { playersEnterDice: true }
given: [add Rita insight=2, foe Ghoul pool=4, foe Clerk neutral pool=3, foe Pruitt ally pool=3]
cases:
  - name: refills allies with the investigators, and enemies and neutrals in the GM's turn
    given: [fight]
    steps:
      - gm: act as=Rita
      - gm: act as=Pruitt
      - gm: next
      - gm: act as=Ghoul
      - gm: act as=Clerk
        values: { Rita: { pool: 5 }, Pruitt: { pool: 2 }, Ghoul: { pool: 3 }, Clerk: { pool: 2 } }
      - gm: next
        values: { Rita: { pool: 6 }, Pruitt: { pool: 3 }, Ghoul: { pool: 3 }, Clerk: { pool: 2 } }
      - gm: next
        values: { Rita: { pool: 6 }, Pruitt: { pool: 3 }, Ghoul: { pool: 4 }, Clerk: { pool: 3 } }

  - name: refuses an action out of turn, and a reaction in one’s own
    given: [fight gm]
    steps:
      - Rita: roll agility 1
        refused: { status: 409, message: "It is the GM's turn, so Rita can only react." }
      - gm: act as=Pruitt
        refused: { code: out-of-turn }
      - gm: attack Ghoul 1 as=Rita
        refused: { code: out-of-turn }
      - gm: pass as=Rita
        refused: { code: out-of-turn }
      - gm: react agility as=Ghoul
        refused: { code: own-turn }

---
settings: { playersEnterDice: true }
given: [add Rita insight=2, set Rita insight=0 pool=1]
cases:
  - name: a game session refills pools and insight
    steps:
      - gm: session start
        values: { Rita: { insight: 2, pool: 6 } }
