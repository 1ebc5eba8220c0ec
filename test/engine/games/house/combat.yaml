about: the guide's worked example
given: [add Stevin rating=3 resist=2, add Arduk ready, foe Thing rating=2 count=2]
cases:
  - name: a witch bolt hits, and a Rating 5 wound kills outright
    steps:
      - gm: attack Thing 1 as=Stevin dice=2,4,1
        rolls: [{ total: 9, target: 9, outcome: success }]
      - gm: damage as=Stevin dice=4
        rolls: [{ total: 5, dice: [{ role: normal }] }]
        values: { Thing 1: { defeated: true }, Thing 2: { defeated: false } }

  - name: the second drops on Stevin with a Boon, for a Rating 3 wound
    steps:
      - gm: ask Stevin defend Thing 2 foe-boon
      - gm: roll as=Stevin dice=4,1,6,3
        rolls: [{ total: 8, target: 9, outcome: failure }]
      - Stevin: accept
      - gm: roll as=Stevin dice=3
        values: { Stevin: { physical: [3] } }
        waiting: { Stevin: [] }

  - name: Arduk would have shrugged it off
    steps:
      - gm: harm Arduk vs 2
      - gm: damage as=Arduk dice=3
        summary: { contains: only a scratch }
        values: { Arduk: { physical: [] } }

---
about: attack and defence
cases:
  - name: each purpose has its own Rating, and armour resists only physical damage
    given:
      - add Tacha rating=2 attack=4 defense=3 resist=3 armor=1 mind-defense=5 mind-resist=6
      - foe Wight rating=5
    steps:
      - gm: attack Wight dice=6,6,1 as=Tacha
        roll: { total: 16 }
      - gm: damage dice=3 as=Tacha
        roll: { total: 2 }
      - gm: defend Wight dice=1,1,1 as=Tacha
        roll: { total: 5 }
      - gm: damage dice=1 as=Tacha
        roll: { total: 2 }
      - gm: defend Wight mental boon dice=1,1,1 as=Tacha
        roll: { total: 7 }
      - gm: damage dice=4 as=Tacha
        roll: { total: 3 }
        values: { Tacha: { physical: [2], mental: [3] } }

  - name: a miss and a good defence prompt nothing
    given:
      - add Tacha rating=2 attack=4 defense=3 resist=3 armor=1 mind-defense=5 mind-resist=6
      - foe Wight rating=5
      - attack Wight as=Tacha dice=1,1,1
      - defend Wight as=Tacha dice=6,6,1
    steps:
      - Tacha: damage
        refused: { status: 409 }

  - name: a Boon on damage helps its owner, and wounds are no Bane on it
    given:
      - add Tacha rating=2 attack=4 defense=3 resist=3 armor=1 mind-defense=5 mind-resist=6 mental=1
      - foe Wight rating=4 toughness=9
      - harm Tacha vs 4
    steps:
      - gm: damage boon as=Tacha dice=2,5
        values: { Tacha: { physical: [2] } }
      - gm: damage Wight as=Tacha boon dice=2,5
      - gm: damage Wight as=Tacha bane dice=2,5
      - gm: damage Wight as=Tacha dice=1
        values: { Wight: { wounds: [5, 2, 1] } }

  - name: naming the foe of a waiting prompt answers it, and strikes once
    given:
      - add Tacha rating=2 attack=4 defense=3 resist=3 armor=1 mind-defense=5 mind-resist=6
      - foe Wight rating=5
      - attack Wight as=Tacha dice=6,6,1
      - damage Wight as=Tacha dice=2
    steps:
      - gm: ask Tacha Wight
      - gm: defend Wight as=Tacha dice=6,6,1
        values: { Wight: { wounds: [1] } }
        waiting: { Tacha: [] }

  - name: damage is never suffered for a mistyped foe, nor an action rolled for "roll damage"
    given:
      - add Tacha rating=2 attack=4 defense=3 resist=3 armor=1 mind-defense=5 mind-resist=6
      - foe Orc
      - ask Tacha vs 3
      - harm Tacha vs 4
    steps:
      - Tacha: damage Ork
        refused: { code: unknown-foe }
      - Tacha: damage goblin
        refused: { code: unknown-foe }
      - gm: roll damage as=Tacha dice=2
        roll: { total: 2 }
      - Tacha: roll damage
        refused: { status: 409 }

  - name: armour still counts when a specialty resists
    given:
      - add Tacha rating=2 attack=4 defense=3 resist=3 armor=1 mind-defense=5 mind-resist=6
      - harm Tacha vs 4
    steps:
      - gm: damage resist as=Tacha dice=2
        roll: { total: 2 }

  - name: a prompt follows a foe that is corrected, or falls
    given:
      - add Tacha rating=2 attack=4 defense=3 resist=3 armor=1 mind-defense=5 mind-resist=6
      - foe Rat rating=1
      - foe Orc rating=3
      - attack all as=Tacha dice=6,6,1
      - set Orc rating=6
      - wound Rat 9
    steps:
      - gm: damage as=Tacha dice=3
        roll: { total: 1 }
        values: { Orc: { wounds: [1] } }

  - name: prompts about a fallen foe lapse, and it cannot be attacked
    given:
      - add Tacha rating=2 attack=4 defense=3 resist=3 armor=1 mind-defense=5 mind-resist=6
      - foe Rat rating=1
      - ask Tacha defend Rat
      - attack Rat as=Tacha dice=6,6,1
    steps:
      - gm: wound Rat 4
        waiting: { Tacha: [] }
      - Tacha: attack Rat
        refused: { code: defeated }
      - Tacha: attack Rta
        refused: { message: { contains: Did you mean Rat? } }

  - name: the sample danger fire
    given: [add Odile rating=1, harm Odile fire]
    steps:
      - gm: damage as=Odile dice=1
        values: { Odile: { physical: [4] } }

  - name: the sample danger Raging Fire
    given: [add Odile rating=1, harm Odile Raging Fire]
    steps:
      - gm: damage as=Odile dice=1
        values: { Odile: { physical: [6] } }

  - name: the sample danger feet=27
    given: [add Odile rating=1, harm Odile feet=27]
    steps:
      - gm: damage as=Odile dice=1
        values: { Odile: { physical: [5] } }

  - name: the sample danger a friend's death
    given:
      - add Odile rating=1
      - harm Odile a friend's death
    steps:
      - gm: damage as=Odile dice=1
        values: { Odile: { mental: [6] } }

---
about: foes
cases:
  - name: stand at one short of three times their Rating
    given: [foe Wight rating=4, wound Wight 6, wound Wight 4]
    steps:
      - gm: wound Wight 1
        values: { Wight: { defeated: false } }

  - name: fall at three times their Rating
    given: [foe Wight rating=4, wound Wight 6, wound Wight 4]
    steps:
      - gm: wound Wight 2
        values: { Wight: { defeated: true } }

  - name: stand past three times their Rating if they are tough
    given: [foe Wight rating=4 toughness=4, wound Wight 6, wound Wight 6]
    steps:
      - gm: wound Wight 3
        values: { Wight: { defeated: false } }

  - name: fall at their toughness times their Rating
    given: [foe Wight rating=4 toughness=4, wound Wight 6, wound Wight 6]
    steps:
      - gm: wound Wight 4
        values: { Wight: { defeated: true } }

  - name: survive one wound 2 above their Rating
    given: [foe Wight rating=3]
    steps:
      - gm: wound Wight 5
        values: { Wight: { defeated: false } }

  - name: die of one wound 3 above their Rating
    given: [foe Wight rating=3]
    steps:
      - gm: wound Wight 6
        values: { Wight: { defeated: true } }

  - name: heal one wound below their Rating with a rest
    given:
      - foe Wight rating=4
      - set Wight wounds=4,3,1
    steps:
      - gm: rest Wight
        values: { Wight: { wounds: [4, 1] } }
      - gm: rest Wight
      - gm: rest Wight
        refused: { status: 409 }

  - name: "against each other need no dice: the higher wins, and a tie goes to the defender"
    given: [foe Wight rating=4, foe Hound rating=4, foe Rat rating=1]
    steps:
      - gm: clash Wight Rat
        summary: Wight overcomes Rat.
        rolls: []
      - gm: clash Wight Hound
        summary: Wight fails against Hound.
      - gm: clash Wight vs 3
        summary: Wight overcomes a Rating 3 task.
