about: damage
settings: { playersEnterDice: true }
given: [add Rita insight=2]
cases:
  - name: is less armour, and never below 0
    given: [set Rita armor=2]
    steps:
      - gm: hurt Rita 1
        values: { Rita: { limit: 6 } }
      - gm: hurt Rita 3
        values: { Rita: { limit: 5 } }
      - gm: hurt Rita 1 piercing
        values: { Rita: { limit: 4 } }

  - name: leaves someone at limit 0 wounded, and unable to act until healed
    steps:
      - gm: hurt Rita 9
        moments: [wounded]
      - gm: scene
      - Rita: roll wits 1
        refused: { code: wounded }
        values: { Rita: { status: wounded } }
        waiting: []
      - gm: mend Rita 1
      - gm: scene
      - Rita: roll wits 1
---
about: an attack
settings: { playersEnterDice: true }
given: [add Rita insight=2]
cases:
  - name: that misses does nothing
    given: [arm Rita Revolver skill=ranged damage=2, foe Ghoul pool=4 damage=2 agility=5 melee=3, fight]
    steps:
      - Rita: attack Ghoul 2 dice=3,1
        summary: "Rita rolls Ranged Combat 4+ (attacks Ghoul): 0 successes. Miss."
        values: { Ghoul: { limit: 4 } }
        waiting: []

  - name: deals its weapon's damage, however many successes, to a target with no die to react
    given:
      - arm Rita Revolver skill=ranged damage=2
      - foe Ghoul pool=4 damage=2 agility=5 melee=3
      - fight
      - set Ghoul pool=0
    steps:
      - Rita: attack Ghoul 3 with revolver dice=6,6,6
        values: { Ghoul: { limit: 2, defeated: false } }
      - Rita: attack Ghoul 1 unarmed dice=4
        values: { Ghoul: { limit: 1 } }
      - Rita: attack Ghoul 1 dice=4
        moments: { contains: foe-defeated }
        values: { Ghoul: { defeated: true } }
      - Rita: attack Ghoul 1
        refused: { code: defeated }

  - name: brings a weapon's additional dice and its horror
    given: [foe Choir, arm Choir Dirge skill=lore damage=0 horror=2 extra=1, set Rita pool=0]
    steps:
      - gm: attack Rita 1 as=Choir dice=1,5
        values: { Choir: { pool: 5 }, Rita: { horror: 2, limit: 6 } }

  - name: at range needs a weapon, or something to throw
    given: [foe Ghoul, set Ghoul pool=0]
    steps:
      - Rita: attack Ghoul 1 ranged
        refused: { code: no-weapon }
      - Rita: attack Ghoul 1 shotgun
        refused: { code: unknown-word }
      - Rita: attack Rita 1
        refused: { code: own-target }
      - Rita: attack Ghoul 1 ranged damage=1 dice=4
        values: { Ghoul: { limit: 5 } }

  - name: never takes the number in a name for its dice
    given: [foe Ghoul count=2]
    steps:
      - Rita: attack Ghoul 2
        refused: { code: missing-part }
      - Rita: attack Ghoul 2 3
        summary: { contains: attacks Ghoul 2 }

---
about: a reaction
settings: { playersEnterDice: true }
given: [add Rita insight=2]
cases:
  - name: is one die of Melee Combat against a melee attack, and a success stops it
    given:
      - arm Rita Revolver skill=ranged damage=2
      - foe Ghoul pool=4 damage=2 agility=5 melee=3
      - fight gm
      - attack Rita 1 as=Ghoul dice=3
    steps:
      - Rita: react 2
        refused: { code: one-die }
      - Rita: react agility
        refused: { code: wrong-skill }
      - Rita: react dice=4
        summary: "Rita rolls Melee Combat 4+ (reacts to Ghoul): 1 success. Avoided."
        values: { Rita: { pool: 5, limit: 6 } }

  - name: that fails lets the attack land, for good
    given:
      - arm Rita Revolver skill=ranged damage=2
      - foe Ghoul pool=4 damage=2 agility=5 melee=3
      - fight gm
      - attack Rita 1 as=Ghoul dice=3
    steps:
      - Rita: roll dice=3
        values: { Rita: { pool: 4, limit: 4 } }
      - Rita: reroll
        refused: { code: nothing-open }

  - name: is Agility against a spell
    given: [foe Witch, attack Rita 1 lore damage=1 as=Witch dice=6]
    steps:
      - Rita: react
        summary: { contains: Agility }

  - name: is given up by "take as=Rita"
    given:
      - arm Rita Revolver skill=ranged damage=2
      - foe Ghoul pool=4 damage=2 agility=5 melee=3
      - fight gm
      - attack Rita 1 as=Ghoul dice=3
    steps:
      - gm: take as=Rita
        values: { Rita: { limit: 4 } }
        waiting: []

  - name: is given up by "next"
    given:
      - arm Rita Revolver skill=ranged damage=2
      - foe Ghoul pool=4 damage=2 agility=5 melee=3
      - fight gm
      - attack Rita 1 as=Ghoul dice=3
    steps:
      - gm: next
        values: { Rita: { limit: 4 } }
        waiting: []

  - name: is given up by "scene"
    given:
      - arm Rita Revolver skill=ranged damage=2
      - foe Ghoul pool=4 damage=2 agility=5 melee=3
      - fight gm
      - attack Rita 1 as=Ghoul dice=3
    steps:
      - gm: scene
        values: { Rita: { limit: 4 } }
        waiting: []

  - name: is given up by "set Rita pool=0"
    given:
      - arm Rita Revolver skill=ranged damage=2
      - foe Ghoul pool=4 damage=2 agility=5 melee=3
      - fight gm
      - attack Rita 1 as=Ghoul dice=3
    steps:
      - gm: set Rita pool=0
        values: { Rita: { limit: 4 } }
        waiting: []

  - name: with the last die leaves none for a second attack
    given:
      - arm Rita Revolver skill=ranged damage=2
      - foe Ghoul pool=4 damage=2 agility=5 melee=3
      - fight gm
      - attack Rita 1 as=Ghoul dice=3
    steps:
      - gm: attack Rita 1 as=Ghoul dice=6
      - gm: set Rita pool=1
      - Rita: react dice=6
        values: { Rita: { limit: 4 } }
        waiting: []
