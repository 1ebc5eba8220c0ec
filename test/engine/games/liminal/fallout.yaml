about: a fallout
settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5]
cases:
  - name: cannot be taken when none is owed
    steps:
      - Ada: fallout 11
        refused: { code: no-prompt }

  - name: cannot be chosen by another player
    given: [stress Ada 4]
    steps:
      - Ben: fallout 11 Ada
        refused: { status: 403 }

  - name: must be one of the table
    given: [stress Ada 4]
    steps:
      - Ada: fallout 21
        refused: { code: unknown-fallout }

  - name: is no longer owed once the GM has chosen it
    given: [stress Ada 4]
    steps:
      - gm: fallout 11 Ada
        waiting: { Ada: [] }

  - name: is owed when the GM asks for one
    steps:
      - gm: fallout Ada
        waiting: { Ada: [fallout] }

  - name: 10 and 20 repeat, and 18 comes once to a character
    given: [fallout 10 Ada, fallout 10 Ada, fallout 20 Ada, fallout 20 Ada, fallout 18 Ada]
    steps:
      - gm: fallout 18 Ben
        values: { Ada: { slots: 5 } }
      - gm: fallout 18 Ada
        refused: { message: { contains: Ada has Fate's Web already } }

  - name: that the GM strikes out can be chosen again
    given: [fallout 11 Ada, set Ada fallout=none]
    steps:
      - gm: fallout 11 Ben
        values: { Ben: { fallout: [Threshold] } }

  - name: that does not fit prompts dropping something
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
      - gm: fallout 11 Ada
        waiting: { Ada: [drop] }
      - Ada: drop "Brick 3"
        values: { Ada: { slots: 10 } }
        waiting: { Ada: [] }

---
about: each of the twenty
settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5]
cases:
  - name: 3 waits for the whole week
    given: [fallout 3 Ada, wait night, wait night, wait night, wait night, wait night]
    steps:
      - gm: wait night
        waiting: { Ada: [] }
      - gm: wait night
        waiting: { Ada: [growth] }

  - name: 6 and 7 are held against the current score, not the maximum
    given: [fallout 6 Ada, set Ada ctrl=5, indulge 6 as=Ada]
    steps:
      - gm: grow as=Ada dice=3,3,3
        values: { Ada: { ctrl: 9, maxCtrl: 14 } }

  - name: 6 deprives after a day without, until it is indulged
    given: [fallout 6 Ada]
    steps:
      - gm: wait 23 hours
        values: { Ada: { deprived: false } }
      - gm: wait hour
        values: { Ada: { deprived: true } }
      - Ada: indulge 6
        values: { Ada: { deprived: false } }

  - name: 7 deprives after a day without, until it is indulged
    given: [fallout 7 Ada]
    steps:
      - gm: wait 23 hours
        values: { Ada: { deprived: false } }
      - gm: wait hour
        values: { Ada: { deprived: true } }
      - Ada: indulge 7
        values: { Ada: { deprived: false } }

  - name: 6 makes onlookers save or take d4 stress
    given: [fallout 6 Ada, indulge 6 Ben as=Ada, roll as=Ben dice=11]
    steps:
      - Ben: suffer dice=3
        sides: [[4]]
        values: { Ben: { hp: 2 } }

  - name: 7 restores HP, and onlookers take d4 stress with no save
    given: [fallout 7 Ada, hurt Ada 3]
    steps:
      - gm: indulge 7 Ben as=Ada
        values: { Ada: { hp: 4 } }
      - Ben: roll
        sides: [[4]]

  - name: 8 does not grow after a failed CTRL save
    given: [fallout 8 Ada, foe Imp hp=9, attack as=Ada dice=2]
    steps:
      - gm: save as=Ada dice=15
        waiting: { Ada: [] }

  - name: 8 grows after a passed CTRL save
    given: [fallout 8 Ada, foe Imp hp=9, attack as=Ada dice=2, save as=Ada dice=14]
    steps:
      - Ada: grow dice=4
        sides: [[4]]
        values: { Ada: { maxStr: 16 } }

  - name: 9 does not grow after a failed CTRL save
    given: [fallout 9 Ada, invoke 9 as=Ada]
    steps:
      - gm: save as=Ada dice=15
        waiting: { Ada: [] }

  - name: 9 grows after a passed CTRL save
    given: [fallout 9 Ada, invoke 9 as=Ada, save as=Ada dice=14]
    steps:
      - Ada: grow dice=4
        sides: [[4]]
        values: { Ada: { maxCtrl: 18 } }

  - name: 15 does not grow after a failed CTRL save
    given: [fallout 15 Ada]
    steps:
      - gm: save as=Ada dice=15
        waiting: { Ada: [] }

  - name: 15 grows after a passed CTRL save
    given: [fallout 15 Ada, save as=Ada dice=14]
    steps:
      - Ada: grow dice=6
        sides: [[6]]
        values: { Ada: { ctrl: 20, maxCtrl: 20 } }

  - name: 10 rolls a mutation
    given: [fallout 10 Ada]
    steps:
      - gm: roll as=Ada dice=13
        values: { Ada: { mutations: [No shadow] } }

  - name: 11 calls for nothing
    given: [fallout 11 Ada]
    steps:
      - Ada: invoke 11
        refused: { code: nothing-to-invoke }

  - name: 12 hinders DEX saves, and gives one vision a day
    given: [fallout 12 Ada, invoke 12 as=Ada]
    steps:
      - Ada: roll dex dice=2,15
        roll: { total: 15 }
      - Ada: roll str
        sides: [[20]]
      - Ada: invoke 12
        refused: { status: 409 }
      - gm: wait night
      - Ada: invoke 12
        summary: { contains: sees between worlds }

  - name: 14 costs d4 stress to resist
    given: [fallout 14 Ada, invoke 14 as=Ada]
    steps:
      - Ada: roll
        sides: [[4]]

  - name: 14 gives advantage to a save or an attack that embodies it, and to nobody else
    given: [fallout 14 Ada, foe Imp hp=30, foe The Dark, ask Ada ctrl]
    steps:
      - Ada: fear being watched
      - Ada: roll embody dice=19,3
        summary: { contains: "fear: being watched · advantage" }
        roll: { total: 3, outcome: success }
      - Ada: roll str embody disadvantage
        sides: [[20]]
      - Ada: attack Imp embody dice=1,4
        roll: { total: 4 }
      - Ada: attack The Dark embody
        sides: [[4]]
      - Ben: roll str embody
        refused: { message: Ben is not Marked by Fear. }
      - Ben: attack Imp embody
        refused: { message: Ben is not Marked by Fear. }
      - Ben: retreat embody
        refused: { message: Ben is not Marked by Fear. }
      - Ben: fear heights
        refused: { message: Ben is not Marked by Fear. }

  - name: 16 is not spent on a save that passes by itself
    given: [fallout 16 Ada, hurt Ada 5, roll as=Ada dice=2]
    steps:
      - gm: hurt Ada 1
        waiting: { Ben: [] }
      - Ada: roll dice=20
        summary: { contains: spews vermin }

  - name: 6 unsettles a foe that is named as an onlooker
    given: [fallout 6 Ada, foe Cultist]
    steps:
      - gm: indulge 6 Cultist as=Ada
        waiting: { Cultist: [risk] }

  - name: 16 turns one failed critical save into vermin, stress for the rest and 3d6 for CTRL
    given: [fallout 16 Ada, hurt Ada 5]
    steps:
      - gm: roll as=Ada dice=20
        values: { Ada: { status: ok } }
      - gm: grow as=Ada dice=6,6,5
      - gm: roll as=Ben dice=20
        values: { Ada: { maxCtrl: 17 } }
      - Ben: roll
        sides: [[6]]
      - gm: hurt Ada 1
      - gm: roll as=Ada dice=20
        values: { Ada: { status: dying } }

  - name: "17 makes 2d6 the max HP, for better or worse: 1,1"
    given: [fallout 17 Ada]
    steps:
      - gm: roll as=Ada dice=1,1
        values: { Ada: { hp: 2, maxHp: 2 } }

  - name: "17 makes 2d6 the max HP, for better or worse: 6,5"
    given: [fallout 17 Ada]
    steps:
      - gm: roll as=Ada dice=6,5
        values: { Ada: { hp: 11, maxHp: 11 } }

  - name: 19 attacks with a d8, and goes on through critical damage
    given: [fallout 19 Ada, foe Imp, hurt Ada 5]
    steps:
      - Ada: roll dice=20
        summary: { contains: maimed }
      - Ada: attack
        sides: [[8]]

  - name: 20 kills on the next failed critical save
    given: [fallout 20 Ada, hurt Ada 5]
    steps:
      - gm: roll as=Ada dice=12
        values: { Ada: { status: dead } }

  - name: 20, survived, adds its number to 3d6 for max HP, and is spent
    given: [fallout 20 Ada, fallout 20 Ada, hurt Ada 5, roll as=Ada dice=11]
    steps:
      - gm: roll as=Ada dice=3,3,3
        values: { Ada: { maxHp: 11 } }
        waiting: { Ada: [] }
      - gm: set Ada hp=0
      - gm: hurt Ada 1
      - gm: roll as=Ada dice=20
        values: { Ada: { status: dying } }
