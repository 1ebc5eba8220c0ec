about: a medic
given: [add Ann rating=3 physical=2, add Bo rating=3, add Cy rating=3]
cases:
  - name: goes on to the next wound that they have not tried
    steps:
      - gm: set Ann physical=2,2,4
      - gm: treat Ann as=Bo dice=1,1,1
        roll: { target: 9 }
      - gm: treat Ann as=Bo dice=1,1,1
        roll: { target: 9 }
      - gm: treat Ann as=Bo dice=1,1,1
        roll: { target: 11 }
      - Bo: treat Ann
        refused: { code: already-tried }

  - name: locks nothing when the patient fails after treat Ann assist as=Bo
    steps:
      - gm: treat Ann assist as=Bo
      - gm: roll as=Ann dice=1,1,1,1
        roll: { outcome: failure }
      - Ann: rest

  - name: locks nothing when the patient fails after treat Ann
    steps:
      - gm: treat Ann
      - gm: roll as=Ann dice=1,1,1,1
        roll: { outcome: failure }
      - Ann: rest
---
about: the GM's medic
given: [add Ann rating=3 physical=2, add Bo rating=3, add Cy rating=3]
cases:
  - name: wakes the house, but neither tempts the patient nor locks the wound
    steps:
      - gm: set Ann action-boon=-1
      - gm: treat Ann rating=3
      - Ann: roll call
        refused: { code: no-call }
      - gm: roll as=Ann dice=2,2,6
        moments: [failure, house-acts]
        waiting: { Ann: [] }
      - Ann: call
        refused: { status: 409 }
      - Ann: rest
---
about: rest
given: [add Ann rating=3 physical=2, add Bo rating=3, add Cy rating=3]
cases:
  - name: gives no second roll to one who rests again while the house tempts
    steps:
      - gm: rest as=Ann
      - gm: roll dice=2,2,2,2 as=Ann
      - gm: rest as=Ann
        refused: { code: no-rest }
      - gm: accept as=Ann
        waiting: { Ann: [] }
