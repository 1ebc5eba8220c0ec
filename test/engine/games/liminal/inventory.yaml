about: ten slots
settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5]
cases:
  - name: a bulky thing takes two, a small one none, and a fatigue one
    given: [take Rifle as=Ada, take Ladder bulky as=Ada, take Coin small as=Ada]
    steps:
      - gm: fatigue Ada
        values: { Ada: { slots: 5 } }

  - name: filling the tenth means 0 HP, with no fallout
    given:
      - take "Brick 1" as=Ada
      - take "Brick 2" as=Ada
      - take "Brick 3" as=Ada
      - take "Brick 4" as=Ada
      - take "Brick 5" as=Ada
      - take "Brick 6" as=Ada
      - take "Brick 7" as=Ada
      - take "Brick 8" as=Ada
    steps:
      - gm: take "Brick 9" as=Ada
        values: { Ada: { hp: 4 } }
      - Ada: take Pistol
        values: { Ada: { hp: 0 } }
        waiting: { Ada: [] }
      - Ada: drop pistol
      - Ada: rest
        values: { Ada: { hp: 4 } }

  - name: fatigue that does not fit prompts dropping things until it does, and cannot itself be dropped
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
      - fatigue Ada 2
    steps:
      - gm: drop "Brick 1" as=Ada
        waiting: { Ada: [drop] }
      - Ada: drop fatigue
        refused: { code: cannot-drop }
      - Ada: roll
        refused: { code: must-choose }
      - Ada: drop "Brick 2"
        waiting: { Ada: [] }

---
about: equipment
settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5]
cases:
  - name: is bought at its price, and armour counts while it is carried
    given: [cash +1100 as=Ada]
    steps:
      - gm: buy armored vest as=Ada
        values: { Ada: { cash: 100, armor: 1 } }
      - Ada: buy Pistol
        refused: { message: "Pistol costs $200, and Ada has $100." }
      - Ada: buy Pistol price=80
      - Ada: give vest to=Ben
        values: { Ada: { armor: 0, cash: 20 }, Ben: { armor: 1 } }

  - name: a slip in a listed name is not taken for something new
    steps:
      - Ada: take pistl
        refused: { message: { contains: Did you mean Pistol? } }
      - Ada: drop Pistol
        refused: { message: Ada has no Pistol. }

  - name: a weapon of the player's own rolls the die given
    given: [foe Imp, take Fire axe damage=8 bulky as=Ada]
    steps:
      - Ada: attack
        sides: [[8]]

  - name: poison takes d20 STR
    given: [foe Imp armor=3, take Poison as=Ada, use Poison Imp as=Ada]
    steps:
      - gm: roll as=Imp dice=7
        values: { Imp: { hp: 3, str: 3 } }

  - name: stims end critical damage, and add d4 DEX until a rest
    given: [take Stims as=Ada, hurt Ada 5, roll as=Ada dice=20]
    steps:
      - gm: use Stims as=Ada dice=3
        values: { Ada: { status: ok, dex: 12, maxDex: 9 } }
      - Ada: rest
        values: { Ada: { dex: 9 } }
