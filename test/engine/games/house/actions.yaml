about: an action
cases:
  - name: meets or beats 7 plus the Rating of the task
    given: [add Stevin rating=3 stealth=4]
    steps:
      - gm: roll vs 2 as=Stevin dice=2,4,1
        summary: "Stevin rolls 9 against 9: success."
        rolls:
          - exactly:
              dice:
                - { sides: 6, value: 2, kept: true, role: normal }
                - { sides: 6, value: 4, kept: true, role: normal }
                - { sides: 6, value: 1, kept: false, role: house }
              total: 9
              target: 9
              outcome: success

  - name: uses a specialty, or a Rating given for this roll alone
    given: [add Stevin rating=3 stealth=4]
    steps:
      - gm: roll as=Stevin stealth dice=1,1,1
        roll: { total: 6 }
      - gm: roll as=Stevin rating=7 dice=1,1,1
        roll: { total: 9 }
      - gm: roll as=Stevin  dice=1,1,1
        roll: { total: 5 }

  - name: without vs shows the highest Rating that it meets
    given: [add Stevin rating=3 stealth=4]
    steps:
      - gm: roll as=Stevin dice=4,4,1
        summary: "Stevin rolls 11: meets Rating 4."
        rolls: [{ total: 11, target: null, outcome: null }]

  - name: 6 below the Rating succeeds without dice, so the house cannot act; 5 below still rolls
    given: [add Stevin rating=9]
    steps:
      - gm: roll as=Stevin vs 3 call
        roll: { dice: [], total: 11, target: 10, outcome: success }
        values: { Stevin: { doom: 0 } }
        table: { houseActs: 0 }
      - gm: roll as=Stevin vs 4 dice=1,1,6
        roll: { total: 11, outcome: success }
        table: { houseActs: 1 }

---
about: Boons and Banes
cases:
  - name: are netted, and add at most one die
    given: [add Stevin rating=3 stealth=4]
    steps:
      - gm: roll as=Stevin boon boon boon dice=4,1,6,1
        kept: [4, 6]
      - gm: roll as=Stevin bane bane boon dice=4,1,6,1
        kept: [4, 1]
      - gm: roll as=Stevin foe-boon dice=4,1,6,1
        kept: [4, 1]
      - gm: roll as=Stevin boon foe-boon dice=4,1,1
        roll: { dice: { length: 3 } }

  - name: Arduk's hammer in fog rolls plain, and with a spell too has a Boon
    given: [add Arduk ready, foe Wight rating=9]
    steps:
      - Arduk: attack Wight bane
        roll: { dice: { length: 3 } }
      - gm: attack Wight bane boon as=Arduk dice=1,5,6,1
        roll: { total: 15 }

  - name: each wound of either track is one Bane
    given: [add Stevin rating=3 stealth=4 physical=1 mental=1]
    steps:
      - gm: roll as=Stevin boon dice=4,1,6,1
        kept: [4, 1]
      - gm: roll as=Stevin boon boon dice=4,1,1
        roll: { dice: { length: 3 } }

---
about: calling upon the house
given: [add Stevin rating=3 stealth=4]
cases:
  - name: the house acts once when it is called upon after its die has won
    given: ["roll vs 3 as=Stevin dice=2,2,6"]
    steps:
      - gm: call as=Stevin
        values: { Stevin: { doom: 1 } }
        table: { houseActs: 1 }

  - name: the house acts once when it is called upon first and its die wins
    steps:
      - gm: roll vs 3 call as=Stevin dice=2,2,6
        values: { Stevin: { doom: 1 } }
        table: { houseActs: 1 }

  - name: a call costs the same when the roll still fails, and works on a roll without vs
    given: ["roll vs 7 as=Stevin dice=1,1,1"]
    steps:
      - Stevin: call
        rolls: [{ total: 6, outcome: failure }]
      - gm: roll as=Stevin dice=5,5,4
      - Stevin: call
        rolls: [{ total: 17, outcome: null }]
        values: { Stevin: { doom: 2 } }
        table: { houseActs: 2 }

  - name: accepting costs nothing
    given: ["roll vs 3 as=Stevin dice=3,3,2"]
    steps:
      - Stevin: accept
        values: { Stevin: { doom: 0 } }
        table: { houseActs: 0 }
        waiting: { Stevin: [] }

  - name: meanwhile a roll that would answer a prompt waits, and an unprompted action leaves the choice open
    given:
      - defend vs 3 as=Stevin dice=3,3,2
      - ask Stevin vs 1 later
    steps:
      - Stevin: roll
        refused: { code: tempted }
      - Stevin: damage
        refused: { code: tempted }
      - Stevin: attempt
        refused: { code: tempted }
      - gm: roll vs 0 dice=6,6,1 as=Stevin
        waiting: { Stevin: [The house offers its help, Later] }
      - Stevin: call
        roll: { total: 11, target: 10, outcome: success }
        waiting: { Stevin: [Later] }

  - name: meanwhile a roll that would answer a prompt waits, and plain dice leave the choice open
    given:
      - defend vs 3 as=Stevin dice=3,3,2
      - ask Stevin vs 1 later
    steps:
      - Stevin: roll
        refused: { code: tempted }
      - Stevin: damage
        refused: { code: tempted }
      - Stevin: attempt
        refused: { code: tempted }
      - gm: roll 2d6 as=Stevin
        waiting: { Stevin: [The house offers its help, Later] }
      - Stevin: accept
        waiting: { Stevin: [Roll your damage, Later] }

  - name: a later roll that the House Die can change is the one that a call means
    given: ["defend vs 3 as=Stevin dice=3,3,2", "roll freely as=Stevin dice=5,5,4"]
    steps:
      - Stevin: call
        roll: { total: 17, target: null }
        waiting: { Stevin: [The house offers its help] }

  - name: the house keeps three offers open, and says so when it withdraws an older one
    given:
      - defend vs 3 as=Stevin dice=3,3,2
      - roll vs 3 as=Stevin dice=3,3,2
      - roll vs 3 as=Stevin dice=3,3,2
    steps:
      - gm: roll vs 3 as=Stevin dice=3,3,3
        summary: { contains: withdraws its oldest offer }
        waiting:
          Stevin: [The house offers its help, The house offers its help, The house offers its help, Roll your damage]
      - Stevin: call
        roll: { total: 12 }

  - name: is too late once game time has passed
    given: [roll as=Stevin, wait 1]
    steps:
      - Stevin: call
        refused: { status: 409 }

  - name: is too late once a consequence has been applied
    given: ["defend vs 6 as=Stevin dice=1,1,1"]
    steps:
      - Stevin: call
        refused: { status: 409 }

  - name: a dismissed temptation is over
    given: ["roll vs 3 as=Stevin dice=3,3,2"]
    steps:
      - gm: dismiss Stevin
      - Stevin: call
        refused: { status: 409 }

  - name: at a table that calls only before rolling, there is no temptation
    settings: { callOnlyBefore: true }
    steps:
      - gm: roll vs 3 as=Stevin dice=3,3,2
        waiting: { Stevin: [] }
      - Stevin: call
        refused: { code: call-first }
      - gm: roll as=Stevin vs 3 call dice=3,3,2
        roll: { outcome: success }

---
about: an asked roll
given:
  - add Stevin rating=3 stealth=4
  - ask Stevin vs 4 bane force the door
  - roll vs 0 as=Stevin dice=6,6,1
  - roll d6 as=Stevin
cases:
  - name: takes what the player adds, and other rolls leave it waiting
    steps:
      - gm: roll stealth boon as=Stevin dice=3,4,1
        summary: "Stevin rolls 11 against 11 (force the door): success."
        waiting: { Stevin: [] }
