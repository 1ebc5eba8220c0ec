about: healing
settings: { playersEnterDice: true }
given: [add Rita insight=2]
cases:
  - name: horror takes Resolve for oneself and Presence for another, removes 1, and leaves the pool's dice
    given: [add Wendy, horror Rita 3, scene]
    steps:
      - Rita: calm 2 dice=6,6
        summary: { contains: Resolve }
      - Wendy: calm Rita 1 dice=4
        summary: { contains: Presence }
      - Wendy: calm Rita 1 dice=3
        values: { Rita: { horror: 1, horrorDice: 3 } }
      - gm: scene
        values: { Rita: { horrorDice: 1 } }

  - name: an injury takes its own number of successes, one copy at a time
    given: [add Wendy, injure Wendy Slowed, injure Wendy Slowed, injure Wendy Comatose]
    steps:
      - Rita: treat Wendy 1
        refused: { message: "Which injury: Slowed or Comatose?" }
      - Rita: treat Wendy slowed 1 dice=4
      - Rita: treat Wendy comatose 2 dice=4,1
        rolls: [{ target: 2, outcome: failure }]
      - Rita: treat Wendy comatose 2 dice=4,4
        values: { Wendy: { injuries: [Slowed] } }

  - name: in a fight is for wounds and horror, and not for injuries
    given: [hurt Rita 1, horror Rita 1, injure Rita Slowed, fight]
    steps:
      - Rita: heal 1 dice=4
      - Rita: calm 1 dice=4
        values: { Rita: { limit: 6, horror: 0 } }
      - Rita: treat 1
        refused: { code: not-in-a-fight }

---
about: insight
settings: { playersEnterDice: true }
given: [add Rita insight=2]
cases:
  - name: adds one success to an action that succeeded, with its effect
    given: [hurt Rita 3, heal 1 as=Rita dice=4]
    steps:
      - Rita: insight
        summary: { contains: That makes 2 successes }
        values: { Rita: { limit: 5, insight: 1 } }
      - Rita: insight
        refused: { code: inspired }

  - name: adds none after "roll wits 2 vs 2 dice=6,1"
    given: ["roll wits 2 vs 2 dice=6,1 as=Rita"]
    steps:
      - Rita: insight
        refused: { code: failed }

  - name: adds none after "react wits dice=6"
    given: [react wits dice=6 as=Rita]
    steps:
      - Rita: insight
        refused: { code: not-an-action }

  - name: adds none after "act"
    given: [act as=Rita]
    steps:
      - Rita: insight
        refused: { code: nothing-open }

  - name: buys advantage for an action or a reaction, while there is some
    steps:
      - Rita: roll wits 1 advantage insight
        refused: { code: has-advantage }
      - Rita: roll wits 1 insight dice=1,6
        roll: { dice: [{ kept: false }, { kept: true }] }
      - Rita: react agility insight dice=1,6
        roll: { dice: [{ kept: false }, { kept: true }] }
        values: { Rita: { insight: 0, pool: 4 } }
      - Rita: roll wits 1 insight
        refused: { code: no-insight }
