about: rolling against a statistic
settings: { playersEnterDice: true }
given: [party]
cases:
  - name: with no prompt, a bare roll is a d8
    steps:
      - Ichabod: roll dice=8
        rolls: [{ total: 8, target: null }]

---
about: upgrades
settings: { playersEnterDice: true }
given: [party]
cases:
  - name: dex costs 3 XP
    given: [set Ichabod left-arm=0 right-leg=0 xp=2]
    steps:
      - Ichabod: upgrade dex
        refused: { code: too-little-xp }
      - gm: set Ichabod xp=3
      - Ichabod: upgrade dex
        values: { Ichabod: { dex: 7, xp: 0 } }

  - name: int costs 3 XP
    given: [set Ichabod left-arm=0 right-leg=0 xp=2]
    steps:
      - Ichabod: upgrade int
        refused: { code: too-little-xp }
      - gm: set Ichabod xp=3
      - Ichabod: upgrade int
        values: { Ichabod: { int: 5, xp: 0 } }

  - name: arc costs 3 XP
    given: [set Ichabod left-arm=0 right-leg=0 xp=2]
    steps:
      - Ichabod: upgrade arc
        refused: { code: too-little-xp }
      - gm: set Ichabod xp=3
      - Ichabod: upgrade arc
        values: { Ichabod: { arc: 3, xp: 0 } }

  - name: dodge costs 5 XP
    given: [set Ichabod left-arm=0 right-leg=0 xp=4]
    steps:
      - Ichabod: upgrade dodge
        refused: { code: too-little-xp }
      - gm: set Ichabod xp=5
      - Ichabod: upgrade dodge
        values: { Ichabod: { dodge: 3, xp: 0 } }

  - name: stamina costs 5 XP
    given: [set Ichabod left-arm=0 right-leg=0 xp=4]
    steps:
      - Ichabod: upgrade stamina
        refused: { code: too-little-xp }
      - gm: set Ichabod xp=5
      - Ichabod: upgrade stamina
        values: { Ichabod: { stamina: 4, xp: 0 } }

  - name: right leg costs 1 XP
    given: [set Ichabod left-arm=0 right-leg=0 xp=0]
    steps:
      - Ichabod: upgrade right leg
        refused: { code: too-little-xp }
      - gm: set Ichabod xp=1
      - Ichabod: upgrade right leg
        values: { Ichabod: { limbs: [0, 7, 5, 5], dodge: 3, xp: 0 } }

  - name: arm costs 2 XP
    given: [set Ichabod left-arm=0 right-leg=0 xp=1]
    steps:
      - Ichabod: upgrade arm
        refused: { code: too-little-xp }
      - gm: set Ichabod xp=2
      - Ichabod: upgrade arm
        values: { Ichabod: { limbs: [7, 7, 5, 0], xp: 0 } }

  - name: stop at 8, and restore only a disabled limb
    given: [set Ichabod xp=20 left-leg=1, upgrade dex as=Ichabod, upgrade dex as=Ichabod]
    steps:
      - Ichabod: upgrade dex
        refused: { code: at-highest }
      - Ichabod: upgrade left leg
        refused: { code: not-disabled }

---
about: the House's corrections
settings: { playersEnterDice: true }
given: [party, foe Ghoul]
cases:
  - name: reach any number, beyond the cards too
    given: [set Ichabod int=12 torso=45 second-special=spent]
    steps:
      - gm: set Ghoul pool=claws hp=2 dodge=7
        values: { Ichabod: { int: 12, torso: 45, spent: [Psalm] }, Ghoul: { limbs: [2, 9, 8], dodge: 7 } }

  - name: refuse a Human's number for a monster
    steps:
      - gm: set Ghoul int=3
        refused: { message: { contains: Ghoul has no int } }

  - name: refuse a monster's number for a Human
    steps:
      - gm: set Ichabod resistance=3
        refused: { code: not-theirs }

  - name: refuse broken dice
    steps:
      - gm: set Ghoul damage=2d
        refused: { code: bad-dice }
