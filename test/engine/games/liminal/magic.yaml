about: a spell
settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5]
cases:
  - name: needs magic
    steps:
      - Ada: prepare
        refused: { code: no-magic }

  - name: needs an empty slot
    given:
      - set Ada magic=yes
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
      - Ada: prepare
        refused: { code: no-room }

  - name: is made once a day
    given:
      - set Ada magic=yes
      - prepare as=Ada dice=1,1,1,1,1,1
    steps:
      - Ada: prepare
        refused: { code: spell-made }

  - name: is offered again in the morning
    given:
      - set Ada magic=yes
      - prepare as=Ada dice=1,1,1,1,1,1
    steps:
      - gm: wait night
        waiting: { Ada: [spell] }

  - name: casting in safety prompts only the save to keep it
    given:
      - set Ada magic=yes
      - prepare as=Ada dice=1,1,1,1,1,1
    steps:
      - gm: cast as=Ada
        waiting: { Ada: [retain] }

  - name: casting in danger prompts a save for control first
    given:
      - set Ada magic=yes
      - prepare as=Ada dice=1,1,1,1,1,1
    steps:
      - gm: cast danger as=Ada
        waiting: { Ada: [casting, retain] }

  - name: casting while deprived prompts a save for control first
    given:
      - set Ada magic=yes
      - prepare as=Ada dice=1,1,1,1,1,1
      - deprive Ada
    steps:
      - gm: cast as=Ada
        waiting: { Ada: [casting, retain] }

  - name: casting in a fight prompts a save for control first
    given:
      - set Ada magic=yes
      - prepare as=Ada dice=1,1,1,1,1,1
      - round
      - round
    steps:
      - gm: cast as=Ada
        waiting: { Ada: [casting, retain] }

  - name: deals d8 to one target
    given:
      - set Ada magic=yes
      - prepare as=Ada dice=1,1,1,1,1,1
      - foe Imp count=2
    steps:
      - Ada: cast animating altar Imp 1
        sides: [[8]]

  - name: deals d6 to each of several
    given:
      - set Ada magic=yes
      - prepare as=Ada dice=1,1,1,1,1,1
      - foe Imp count=2
    steps:
      - Ada: cast all
        sides: [[6], [6]]

---
about: a relic
settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5]
cases:
  - name: comes only from the GM
    steps:
      - Ada: take Horned Ring
        refused: { status: 403 }

  - name: may be the GM's own, with charges to spend and refill
    given: [take Wet Key charges=2 as=Ada, use Wet Key as=Ada, use wet key as=Ada]
    steps:
      - Ada: use Wet Key
        refused: { code: no-charges }
      - Ada: recharge Wet Key
      - Ada: recharge Wet Key
        refused: { code: fully-charged }

  - name: the Extractor starts empty, and risks d4 stress
    given: [take Extractor as=Ada]
    steps:
      - Ada: use Extractor
        refused: { message: { contains: To recharge it } }
      - Ada: recharge Extractor
      - Ada: roll dice=20
      - Ada: roll
        sides: [[4]]

  - name: the Blade of Silence takes d6 in blood, past armour
    given: [take Blade of Silence as=Ada, set Ada armor=3, use Blade of Silence as=Ada]
    steps:
      - gm: roll as=Ada dice=3
        values: { Ada: { hp: 1 } }

  - name: the White Blade deals the best of 2d6 as stress, three times
    given:
      - take White Blade of Moonbone as=Ada
      - foe Brute hp=12 armor=3
      - attack White Blade of Moonbone as=Ada dice=2,5
      - attack White Blade of Moonbone as=Ada dice=2,5
    steps:
      - gm: attack White Blade of Moonbone as=Ada dice=2,5
        values: { Brute: { hp: 0, ctrl: 7, str: 10 } }
      - gm: attack White Blade of Moonbone as=Ada dice=2,5
        refused: { code: no-charges }

  - name: the Guide costs d6 stress a reading
    given: [take An Anatomical Guide to Memory as=Ada, use An Anatomical Guide to Memory as=Ada]
    steps:
      - gm: roll as=Ada dice=2
        values: { Ada: { hp: 2 } }

  - name: the Ring costs d6+1 stress, and then deprivation
    given: [take Horned Ring as=Ada, use Horned Ring as=Ada, roll as=Ada dice=2]
    steps:
      - gm: recharge Ring as=Ada
        values: { Ada: { hp: 1, deprived: true } }

  - name: the Black Flame deals d6 stress, and takes d4 DEX from its wielder
    given:
      - take Instrument of the Black Flame as=Ada
      - foe Imp hp=1
      - attack Instrument of the Black Flame as=Ada dice=6
    steps:
      - gm: roll as=Ada dice=4
        values: { Imp: { ctrl: 5 }, Ada: { dex: 5, hp: 4 } }
