about: a foe's standing Boon
given: [add Ann rating=3 sword=5]
cases:
  - name: attack-boon=1 leans on defend Ghoul
    given: [foe Ghoul attack-boon=1, foe Rat]
    steps:
      - gm: defend Ghoul as=Ann dice=1,4,6,1
        kept: [1, 4]

  - name: attack-boon=-1 leans on defend Ghoul
    given: [foe Ghoul attack-boon=-1, foe Rat]
    steps:
      - gm: defend Ghoul as=Ann dice=1,4,6,1
        kept: [4, 6]

  - name: defense-boon=1 leans on attack Ghoul
    given: [foe Ghoul defense-boon=1, foe Rat]
    steps:
      - gm: attack Ghoul as=Ann dice=1,4,6,1
        kept: [1, 4]

  - name: action-boon=1 leans on attack Ghoul Rat
    given: [foe Ghoul action-boon=1, foe Rat]
    steps:
      - gm: attack Ghoul Rat as=Ann dice=1,4,6,1
        kept: [1, 4]

  - name: on damage keeps the higher die
    given:
      - foe Ghoul rating=3 damage-boon=1
      - defend Ghoul as=Ann dice=1,1,1
    steps:
      - gm: damage as=Ann dice=2,5
        kept: [5]

---
about: each whole day
cases:
  - name: heals a foe's worst wound
    given: [foe Wight rating=6, wait 20, wound Wight 7, wound Wight 1, wound Wight 8]
    steps:
      - gm: wait 23
        values: { Wight: { wounds: [7, 1, 8] } }
      - gm: wait 1
        values: { Wight: { wounds: [7, 1] } }
      - gm: wait 47
        values: { Wight: { wounds: [1] } }
      - gm: wait 1
        values: { Wight: { wounds: [] } }

  - name: raises no defeated foe
    given: [foe Rat rating=1, wound Rat 5]
    steps:
      - gm: wait 3 days
        values: { Rat: { wounds: [5], defeated: true } }

---
about: a defence against a sample danger
given: [add Ann rating=3 sword=5]
cases:
  - name: ask Ann defend heavy object
    given: [ask Ann defend heavy object]
    steps:
      - gm: roll as=Ann dice=1,1,1
        roll: { target: 11 }
      - gm: roll as=Ann dice=1
        values: { Ann: { physical: [2] } }

  - name: ask Ann defend falling massive object
    given: [ask Ann defend falling massive object]
    steps:
      - gm: roll as=Ann dice=1,1,1
        roll: { target: 15 }
      - gm: roll as=Ann dice=1
        values: { Ann: { physical: [6] } }

  - name: ask Ann defend something terrifying
    given: [ask Ann defend something terrifying]
    steps:
      - gm: roll as=Ann dice=1,1,1
        roll: { target: 11 }
      - gm: roll as=Ann dice=1
        values: { Ann: { mental: [2] } }
