about: several attackers in one round
settings: { playersEnterDice: true }
given:
  - add Ada str=12 dex=9 ctrl=14 hp=4
  - add Ben str=10 dex=10 ctrl=10 hp=5
  - take Pistol as=Ada
  - take Rifle as=Ben
cases:
  - name: a 3 and a 4 against armour 0 leave 26 of 30 HP
    given: [foe Brute hp=30 armor=0, round, round]
    steps:
      - Ada: attack dice=3
      - Ben: attack dice=4
        roll: { total: 4 }
        values: { Brute: { hp: 26 } }

  - name: a 4 and a 3 against armour 0 leave 26 of 30 HP
    given: [foe Brute hp=30 armor=0, round, round]
    steps:
      - Ada: attack dice=4
      - Ben: attack dice=3
        roll: { total: 3 }
        values: { Brute: { hp: 26 } }

  - name: a 3 and a 4 against armour 1 leave 27 of 30 HP
    given: [foe Brute hp=30 armor=1, round, round]
    steps:
      - Ada: attack dice=3
      - Ben: attack dice=4
        roll: { total: 4 }
        values: { Brute: { hp: 27 } }

  - name: a 1 and a 4 against armour 2 leave 28 of 30 HP
    given: [foe Brute hp=30 armor=2, round, round]
    steps:
      - Ada: attack dice=1
      - Ben: attack dice=4
        roll: { total: 4 }
        values: { Brute: { hp: 28 } }

  - name: a 4 and a 4 against armour 0 leave 26 of 30 HP
    given: [foe Brute hp=30 armor=0, round, round]
    steps:
      - Ada: attack dice=4
      - Ben: attack dice=4
        roll: { total: 4 }
        values: { Brute: { hp: 26 } }

  - name: three Cultists deal Ada their highest die, and the log says why
    given: [foe Cultist count=3, round, round]
    steps:
      - gm: attack Ada as="Cultist 1" dice=3
      - gm: attack Ada as="Cultist 2" dice=4
      - gm: attack Ada as="Cultist 3" dice=2
        summary: { contains: Ada takes no damage (Only the highest die of the round counts) }
        values: { Ada: { hp: 0, str: 12 } }

  - name: each round, each target, stress and the Warden’s own damage count apart
    given: [foe Cultist count=2, set Ada hp=30, round, round]
    steps:
      - gm: attack Ada as="Cultist 1" dice=4
      - gm: attack Ben as="Cultist 2" dice=3
      - gm: attack Ada blood sigil as="Cultist 2" dice=2
      - gm: hurt Ada 1
      - gm: round
      - gm: attack Ada as="Cultist 1" dice=3
        values: { Ada: { hp: 20 }, Ben: { hp: 2 } }

  - name: with no fight under way, each attack stands
    given: [foe Cultist count=2, set Ada hp=30, round, round]
    steps:
      - gm: round end
      - gm: attack Ada as="Cultist 1" dice=3
      - gm: attack Ada as="Cultist 2" dice=4
        values: { Ada: { hp: 23 } }

  - name: "a save of 10 that came between them is held against the STR that is left: ok"
    given: [foe Cultist count=2, round, round]
    steps:
      - gm: attack Ada as="Cultist 1" dice=5
      - gm: roll as=Ada dice=10
        values: { Ada: { status: ok } }
      - gm: attack Ada as="Cultist 2" dice=6
        values: { Ada: { status: ok } }
        waiting: { Ada: [] }

  - name: "a save of 11 that came between them is held against the STR that is left: dying"
    given: [foe Cultist count=2, round, round]
    steps:
      - gm: attack Ada as="Cultist 1" dice=5
      - gm: roll as=Ada dice=11
        values: { Ada: { status: ok } }
      - gm: attack Ada as="Cultist 2" dice=6
        values: { Ada: { status: dying } }
        waiting: { Ada: [] }

  - name: stress that goes on past 0 HP is a save, in place of the fallout
    given: [foe Ghost count=2, round, round]
    steps:
      - gm: attack Ada as="Ghost 1" dice=4
        waiting: { Ada: [fallout] }
      - gm: attack Ada as="Ghost 2" dice=6
        values: { Ada: { ctrl: 12 } }
        waiting: { Ada: [critical-stress] }

---
about: an action
settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5]
cases:
  - name: waits for an ally's opening save too
    given: [foe Brute hp=30, take Stims as=Ada, scroll Ada, set Ben status=dying, add Cleo, round]
    steps:
      - Ada: roll dice=1
      - Ada: attack ally=Cleo
        refused: { message: { contains: Cleo must first make the DEX save } }

  - name: is not had by retreating when too slow
    given: [foe Brute hp=30, take Stims as=Ada, scroll Ada, set Ben status=dying, add Cleo, round]
    steps:
      - Ada: roll dice=20
      - Ada: retreat
        refused: { code: too-slow }

  - name: comes once a round, unless the GM acts for them
    given: [take Pistol as=Ada, take Rifle as=Ben, foe Brute hp=30, round, round]
    steps:
      - Ada: attack
      - Ada: attack
        refused: { code: has-acted }
      - gm: attack as=Ada
      - gm: round
      - Ada: attack
        rolls: { length: 1 }

  - name: waits for the save against critical damage
    given: [foe Brute hp=30, hurt Ada 5]
    steps:
      - Ada: attack
        refused: { code: save-first }
