about: the roll to stay conscious
given: [add Ann rating=3]
cases:
  - name: stands after heal Ann 1
    given: [add Bo rating=3 heals-by-magic=yes, foe Ghoul, wound Ann 1, wound Ann 8]
    steps:
      - gm: heal Ann 1
      - gm: endure as=Ann dice=1,1,1,1
        rolls: [{ target: 15, outcome: failure }]
        values: { Ann: { status: unconscious } }

  - name: stands after heal Ann 8
    given: [add Bo rating=3 heals-by-magic=yes, foe Ghoul, wound Ann 1, wound Ann 8]
    steps:
      - gm: heal Ann 8
      - gm: endure as=Ann dice=1,1,1,1
        rolls: [{ target: 15, outcome: failure }]
        values: { Ann: { status: unconscious } }

  - name: stands after treat Ann 1 as=Bo dice=6,6,1
    given: [add Bo rating=3 heals-by-magic=yes, foe Ghoul, wound Ann 1, wound Ann 8]
    steps:
      - gm: treat Ann 1 as=Bo dice=6,6,1
      - gm: endure as=Ann dice=1,1,1,1
        rolls: [{ target: 15, outcome: failure }]
        values: { Ann: { status: unconscious } }

  - name: stands after wait 48
    given: [add Bo rating=3 heals-by-magic=yes, foe Ghoul, wound Ann 1, wound Ann 8]
    steps:
      - gm: wait 48
      - gm: endure as=Ann dice=1,1,1,1
        rolls: [{ target: 15, outcome: failure }]
        values: { Ann: { status: unconscious } }

  - name: stands while the house tempts, though a wound is healed
    given: [add Bo rating=3 heals-by-magic=yes, foe Ghoul, wound Ann 1, wound Ann 8]
    steps:
      - gm: endure as=Ann dice=5,5,5,2
      - gm: heal Ann 1
      - gm: accept as=Ann
        values: { Ann: { status: unconscious } }

  - name: stays first in line, ahead of a later consequence
    given: [add Bo rating=3 heals-by-magic=yes, foe Ghoul, wound Ann 1, wound Ann 8]
    steps:
      - gm: treat Ann
        waiting: { Ann: [Stay conscious, Have a Rating 1 wound treated] }

  - name: is against the worst wound at the time, for each of several
    given: [wound Ann 1, wound Ann 2, wound Ann 8]
    steps:
      - gm: endure as=Ann dice=6,6,6,1
        roll: { target: 15 }
      - gm: endure as=Ann dice=6,6,6,1
        roll: { target: 9 }

---
about: the death roll
cases:
  - name: of one felled by other mental wounds is against a physical 8
    given:
      - add Ann rating=3 physical=8
      - wound Ann 1 mental
      - wound Ann 1 mental
      - endure as=Ann dice=1,1,1,1
      - death Ann
    steps:
      - gm: cling as=Ann dice=1,1,1,1
        rolls: [{ target: 15, outcome: failure }]
        values: { Ann: { status: dead } }

  - name: of one felled by other wounds is against a mental 8
    given:
      - add Ann rating=3 mental=8
      - wound Ann 1
      - wound Ann 1
      - endure as=Ann dice=1,1,1,1
      - death Ann
    steps:
      - gm: cling as=Ann dice=1,1,1,1
        rolls: [{ target: 15, outcome: failure }]
        values: { Ann: { status: catatonic } }

  - name: is made once, though both tracks fell them
    given:
      - add Ann rating=3 physical=5 mental=4
      - wound Ann 1
      - endure as=Ann dice=1,1,1,1
    steps:
      - gm: death Ann
      - gm: cling as=Ann dice=6,6,6,1
      - gm: wound Ann 1 mental
      - gm: endure as=Ann dice=1,1,1,1
      - gm: death Ann
        refused: { code: not-dying }

  - name: is due again after aid, with a new wound on either track
    given: [add Ann rating=3 physical=4 status=unconscious, aid Ann, wound Ann 1 mental]
    steps:
      - gm: death Ann
        waiting: { Ann: [Cling to life] }

  - name: is spared by healing magic too
    given: [add Ann rating=3 physical=8 mental=1 status=unconscious, heal Ann mental]
    steps:
      - gm: death Ann
        refused: { code: not-dying }
