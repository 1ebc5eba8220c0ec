about: game time
settings: { playersEnterDice: true }
given: [add Rita insight=2]
cases:
  - name: after a scene is 30 minutes
    steps:
      - gm: scene
        table: { minute: 30 }

  - name: after a scene ended by next is 30 minutes
    steps:
      - gm: next
        table: { minute: 30 }

  - name: after a scene of a stated length is 5 minutes
    steps:
      - gm: scene minutes=5
        table: { minute: 5 }

  - name: after a scene that takes no time is 0 minutes
    steps:
      - gm: scene minutes=0
        table: { minute: 0 }

  - name: after a scene that ends in a fight is 30 minutes
    steps:
      - gm: fight
        table: { minute: 30 }

  - name: after a short scene and a whole fight is 2 minutes
    given: [fight gm minutes=2, next, next]
    steps:
      - gm: scene
        table: { minute: 2 }

  - name: after a fight of a stated length is 3 minutes
    given: [fight minutes=0]
    steps:
      - gm: scene minutes=3
        table: { minute: 3 }

  - name: follows the table's length for a scene
    settings: { sceneMinutes: 15 }
    given: [scene]
    steps:
      - gm: next
        table: { minute: 30 }

---
about: strain in a narrative scene
settings: { playersEnterDice: true }
given: [add Rita insight=2, hurt Rita 2, strain as=Rita, fight gm]
cases:
  - name: is paid at the end of the investigators' turn, if a fight comes first
    steps:
      - gm: next
        waiting: []
      - gm: next
        waiting: [injury]

---
settings: { playersEnterDice: true }
given: [add Rita insight=2]
cases:
  - name: strain in a fight is paid when the fight ends
    given: [hurt Rita 2, fight, strain as=Rita]
    steps:
      - gm: scene
        waiting: [injury]

  - name: a Heavy Blow takes its die from a game session's refill too
    given: [injure Rita Heavy Blow]
    steps:
      - gm: session start
        values: { Rita: { pool: 5 } }
      - gm: scene
        values: { Rita: { pool: 6 } }
