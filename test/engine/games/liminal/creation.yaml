about: a new investigator
cases:
  - name: has 3d6 for each ability in order, and d6 HP
    steps:
      - gm: create Ada dice=6,6,6,1,1,1,3,3,4,5
        values: { Ada: { str: 18, dex: 3, ctrl: 10, hp: 5, maxHp: 5 } }

  - name: must name two abilities to swap
    given: ["create Ada dice=6,6,6,1,1,1,3,3,4,5"]
    steps:
      - Ada: swap str
        refused: { code: missing-part }

  - name: may swap two abilities, once
    given: ["create Ada dice=6,6,6,1,1,1,3,3,4,5"]
    steps:
      - gm: swap str and ctrl as=Ada
        values: { Ada: { str: 10, maxStr: 10, ctrl: 18, maxCtrl: 18 } }
      - Ada: swap dex str
        refused: { code: no-prompt }

  - name: who is hurt before the swap keeps their maximum
    given:
      - create Ada dice=6,6,6,1,1,1,3,3,4,5
      - hurt Ada 8
    steps:
      - gm: keep as=Ada
        values: { Ada: { str: 15, maxStr: 18 } }

  - name: from add has abilities of 10 and 3 HP, unless given
    steps:
      - gm: add Ada hp=1 dex=7
        values: { Ada: { hp: 1, maxHp: 1, str: 10, dex: 7, maxDex: 7, ctrl: 10 } }

---
about: a seat
settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5, hire Sam]
cases:
  - name: with a living character cannot make another
    steps:
      - Ada: create Cleo
        refused: { code: has-character }
      - Ada: become Sam
        refused: { code: has-character }

  - name: with a dying character cannot make another
    given: [hurt Ada 7, roll as=Ada dice=20]
    steps:
      - Ada: create Cleo
        refused: { code: has-character }
      - Ada: become Sam
        refused: { code: has-character }

  - name: with a character who is away cannot make another
    given: [away Ada]
    steps:
      - Ada: create Cleo
        refused: { code: has-character }
      - Ada: become Sam
        refused: { code: has-character }

---
about: an associate
settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5]
cases:
  - name: takes no fallout until a player takes them over
    given: [hire Sam expert=Locks, stress Sam 3, rest Sam]
    steps:
      - gm: hurt Ada 99
        waiting: { Sam: [] }
      - Ada: become Ben
        refused: { code: not-an-associate }
      - Ada: become Sam
      - gm: stress Sam 3
        waiting: { Sam: [fallout] }

  - name: who is taken over goes on paying those whom they hired
    given: [hire Sam, set Sam cash=100, hire Kit by=Sam, hurt Ada 99]
    steps:
      - Ada: become Sam
      - gm: wait night
        summary: { contains: Sam pays Kit $75. }
