about: damage
settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5]
cases:
  - name: 1 goes through armour 1, HP 4 and STR 12
    given: [set Ada armor=1]
    steps:
      - gm: hurt Ada 1
        values: { Ada: { hp: 4, str: 12 } }
        waiting: { Ada: [] }

  - name: 3 goes through armour 1, HP 4 and STR 12
    given: [set Ada armor=1]
    steps:
      - gm: hurt Ada 3
        values: { Ada: { hp: 2, str: 12 } }
        waiting: { Ada: [] }

  - name: 5 goes through armour 1, HP 4 and STR 12
    given: [set Ada armor=1]
    steps:
      - gm: hurt Ada 5
        values: { Ada: { hp: 0, str: 12 } }
        waiting: { Ada: [] }

  - name: 8 goes through armour 1, HP 4 and STR 12
    given: [set Ada armor=1]
    steps:
      - gm: hurt Ada 8
        values: { Ada: { hp: 0, str: 9 } }
        waiting: { Ada: [critical-damage] }

  - name: 17 goes through armour 1, HP 4 and STR 12
    given: [set Ada armor=1]
    steps:
      - gm: hurt Ada 17
        values: { Ada: { hp: 0, str: 0, status: dead } }
        waiting: { Ada: [] }

  - name: 99 goes through armour 1, HP 4 and STR 12
    given: [set Ada armor=1]
    steps:
      - gm: hurt Ada 99
        values: { Ada: { hp: 0, str: 0, status: dead } }
        waiting: { Ada: [] }

  - name: "the critical save is against STR as just reduced: 9 leaves her ok"
    given: [hurt Ada 7]
    steps:
      - Ada: roll dice=9
        roll: { target: 9 }
        values: { Ada: { status: ok } }

  - name: "the critical save is against STR as just reduced: 10 leaves her dying"
    given: [hurt Ada 7]
    steps:
      - Ada: roll dice=10
        roll: { target: 9 }
        values: { Ada: { status: dying } }

  - name: the dying can do nothing until they have had aid and rest
    given: [foe Drone, hurt Ada 7, roll as=Ada dice=20]
    steps:
      - Ada: attack Drone
        refused: { status: 409 }
      - Ada: rest
        refused: { status: 409 }
      - Ada: retreat
        refused: { status: 409 }
      - Ada: aid Ada
        refused: { status: 409 }
      - Ben: aid Ada
        values: { Ada: { status: stable } }
      - Ada: attack Drone
        refused: { message: { contains: must rest } }
      - Ada: rest
        values: { Ada: { status: ok, hp: 4, str: 9 } }

  - name: the untreated die within the hour, and the treated do not
    given: [hurt all 7, roll as=Ada dice=20, roll as=Ben dice=20, aid Ben]
    steps:
      - gm: wait hour
        moments: { contains: death }
        values: { Ada: { status: dead }, Ben: { status: stable } }

  - name: a new wound undoes aid, with no second save
    given: [hurt Ada 7, roll as=Ada dice=20, aid Ada]
    steps:
      - gm: hurt Ada 1
        values: { Ada: { status: dying } }
        waiting: { Ada: [] }

  - name: a loss of DEX skips armour and HP, and at 0 paralyses
    given: [set Ada armor=3]
    steps:
      - gm: hurt Ada 9 dex
        values: { Ada: { hp: 4, dex: 0, status: paralysed } }
      - Ada: retreat
        refused: { message: Ada is paralysed. }

  - name: the dead answer no prompt, and cannot be hurt again until the GM says so
    given: [ask Ada dex]
    steps:
      - gm: hurt Ada 16
        waiting: { Ada: [] }
      - gm: hurt Ada 1
        refused: { message: Ada is dead. }
      - gm: set Ada status=ok
        values: { Ada: { status: ok, str: 1 } }

---
about: stress
settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5]
cases:
  - name: 3 ignores armour, and goes through HP 4 and CTRL 14
    given: [set Ada armor=2]
    steps:
      - gm: stress Ada 3
        values: { Ada: { hp: 1, ctrl: 14, str: 12 } }
        waiting: { Ada: [] }

  - name: 4 ignores armour, and goes through HP 4 and CTRL 14
    given: [set Ada armor=2]
    steps:
      - gm: stress Ada 4
        values: { Ada: { hp: 0, ctrl: 14, str: 12 } }
        waiting: { Ada: [fallout] }

  - name: 6 ignores armour, and goes through HP 4 and CTRL 14
    given: [set Ada armor=2]
    steps:
      - gm: stress Ada 6
        values: { Ada: { hp: 0, ctrl: 12, str: 12 } }
        waiting: { Ada: [critical-stress] }

  - name: 18 ignores armour, and goes through HP 4 and CTRL 14
    given: [set Ada armor=2]
    steps:
      - gm: stress Ada 18
        values: { Ada: { hp: 0, ctrl: 0, status: lost, str: 12 } }
        waiting: { Ada: [] }

  - name: stress armour stops stress, and no damage
    given: [take Ivory necklace as=Ada, stress Ada 2]
    steps:
      - gm: hurt Ada 2
        values: { Ada: { hp: 1 } }

  - name: no stress at 0 HP is no fallout
    given: [set Ada hp=0 stress-armor=1]
    steps:
      - gm: stress Ada 1
        waiting: { Ada: [] }

  - name: a save that meets the reduced CTRL avoids critical stress
    given: [stress Ada 6]
    steps:
      - gm: roll as=Ada dice=12
        waiting: { Ada: [] }

  - name: a save above the reduced CTRL leads to a fallout
    given: [stress Ada 6]
    steps:
      - gm: roll as=Ada dice=13
        waiting: { Ada: [fallout] }

  - name: a glimpse rolls no die
    steps:
      - gm: stress Ada glimpse
        sides: []

  - name: contact is a d4
    steps:
      - gm: stress Ada contact
        sides: [[4]]

  - name: exposure is a d6
    steps:
      - gm: stress Ada exposure
        sides: [[6]]

  - name: a catastrophe is a d8
    steps:
      - gm: stress Ada catastrophe
        sides: [[8]]

  - name: doom is a d10
    steps:
      - gm: stress Ada doom
        sides: [[10]]

  - name: each rolls a grade apart, and stress takes just one amount
    given: [stress all glimpse]
    steps:
      - gm: stress all contact dice=1,3
        values: { Ada: { hp: 2 }, Ben: { hp: 1 } }
      - gm: stress Ada
        refused: { message: { contains: glimpse } }
      - gm: stress Ada 3 doom
        refused: { code: given-twice }

---
about: recovery
settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5]
cases:
  - name: rest Ada
    given: [set Ada hp=0 str=5 dex=5 ctrl=5 fatigue=2]
    steps:
      - gm: rest Ada
        values: { Ada: { hp: 4, str: 5, fatigue: 2 } }

  - name: wait day
    given: [set Ada hp=0 str=5 dex=5 ctrl=5 fatigue=2]
    steps:
      - gm: wait day
        values: { Ada: { hp: 0, str: 5, fatigue: 2 } }

  - name: wait night
    given: [set Ada hp=0 str=5 dex=5 ctrl=5 fatigue=2]
    steps:
      - gm: wait night
        values: { Ada: { hp: 4, str: 5, fatigue: 0 } }

  - name: wait week
    given: [set Ada hp=0 str=5 dex=5 ctrl=5 fatigue=2]
    steps:
      - gm: wait week
        values: { Ada: { hp: 4, str: 12, dex: 9, ctrl: 14, fatigue: 0 } }

  - name: heal Ada
    given: [set Ada hp=0 str=5 dex=5 ctrl=5 fatigue=2]
    steps:
      - gm: heal Ada
        values: { Ada: { hp: 0, str: 12, dex: 9, ctrl: 14 } }

  - name: heal Ada ctrl 3
    given: [set Ada hp=0 str=5 dex=5 ctrl=5 fatigue=2]
    steps:
      - gm: heal Ada ctrl 3
        values: { Ada: { str: 5, ctrl: 8 } }

  - name: the deprived regain nothing, and gain a fatigue each day
    given: [set Ada hp=0 str=5 dex=5 ctrl=5 fatigue=2, deprive Ada, wait night]
    steps:
      - gm: wait day
        values: { Ada: { hp: 0, fatigue: 4 } }
      - gm: rest Ada
        refused: { message: { contains: deprived } }
      - gm: heal Ada
        refused: { message: { contains: deprived } }
      - gm: wait week
        values: { Ada: { str: 5, fatigue: 10 } }
      - gm: deprive Ada end
      - gm: wait night
        values: { Ada: { hp: 4, fatigue: 0 } }

  - name: a player cannot have another rest
    steps:
      - Ada: rest Ben
        refused: { status: 403 }

  - name: a player cannot rest in a fight
    given: [round]
    steps:
      - Ada: rest
        refused: { code: in-a-fight }

  - name: a player cannot rest under a full load
    given:
      - take "Brick 1" as=Ada
      - take "Brick 2" as=Ada
      - take "Brick 3" as=Ada
      - take "Brick 4" as=Ada
      - take "Brick 5" as=Ada
      - take "Brick 6" as=Ada
      - take "Brick 7" as=Ada
      - take "Brick 8" as=Ada
      - take "Brick 9" as=Ada
      - take "Brick 10" as=Ada
    steps:
      - Ada: rest
        refused: { message: { contains: ten slots } }

---
settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5]
cases:
  - name: set corrects a score past its maximum, and a maximum under its score
    steps:
      - gm: set Ada str=20 max-ctrl=6
        values: { Ada: { str: 20, maxStr: 20, ctrl: 6, maxCtrl: 6 } }
      - gm: set Ada detachment=yes
        refused: { message: Ada has no detachment. }
