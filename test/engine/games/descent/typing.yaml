about: a roll as people type it
settings: { playersEnterDice: true }
given: [party]
cases:
  - name: roll against INT is held against the statistic
    steps:
      - Ichabod: roll against INT dice=4
        rolls: [{ total: 4, target: 4, outcome: success }]

  - name: roll vs int is held against the statistic
    steps:
      - Ichabod: roll vs int dice=4
        rolls: [{ total: 4, target: 4, outcome: success }]

  - name: roll vs. int is held against the statistic
    steps:
      - Ichabod: roll vs. int dice=4
        rolls: [{ total: 4, target: 4, outcome: success }]

  - name: roll against my intelligence is held against the statistic
    steps:
      - Ichabod: roll against my intelligence dice=4
        rolls: [{ total: 4, target: 4, outcome: success }]

  - name: roll my int is held against the statistic
    steps:
      - Ichabod: roll my int dice=4
        rolls: [{ total: 4, target: 4, outcome: success }]

  - name: roll for int to read it is held against the statistic
    steps:
      - Ichabod: roll for int to read it dice=4
        rolls: [{ total: 4, target: 4, outcome: success }]

  - name: a typo in a statistic is not taken for a label
    steps:
      - gm: roll inr as=Ichabod
        refused: { message: { contains: Did you mean int? } }

  - name: a quoted word that is close to a statistic is a label
    steps:
      - Ichabod: roll "art"
        rolls: [{ target: null }]

  - name: a label may start with a word that is close to a statistic
    steps:
      - Ichabod: roll are we alone
        rolls: [{ target: null }]

  - name: roll claws does not spend the turn on the Torso
    given: [foe Ghoul, grant dynamite]
    steps:
      - Ichabod: roll claws
        refused: { message: { contains: attack Claws } }

  - name: roll at its claw does not spend the turn on the Torso
    given: [foe Ghoul, grant dynamite]
    steps:
      - Ichabod: roll at its claw
        refused: { message: { contains: attack Claws } }

  - name: roll charge does not spend the turn on the Torso
    given: [foe Ghoul, grant dynamite]
    steps:
      - Ichabod: roll charge
        refused: { message: { contains: use Charge } }

  - name: roll dynamite does not spend the turn on the Torso
    given: [foe Ghoul, grant dynamite]
    steps:
      - Ichabod: roll dynamite
        refused: { message: { contains: use Dynamite } }

  - name: any other label still makes the basic attack
    given: [foe Ghoul]
    steps:
      - Ichabod: roll attack dice=4,8
        values: { Ghoul: { torso: 50 } }

---
settings: { playersEnterDice: true }
given: [party]
cases:
  - name: use takes a special, and spends it
    given: [foe Ghoul]
    steps:
      - Ichabod: use charge claws dice=2,2,8
        values: { Ichabod: { spent: [Charge] }, Ghoul: { disabled: [Claws] } }
        waiting: ["Frankenstein: Your turn"]

  - name: a room may follow "into the"
    steps:
      - gm: go into the study
        table: { room: study }

  - name: a correction is told in the game's words
    steps:
      - gm: set Ichabod int=5 left-arm=0 xp=2 first-special=spent
        summary: Ichabod now has INT 5, XP 2, Left arm 0 and Charge spent.

  - name: an item may be granted "to" someone
    steps:
      - gm: grant dynamite to Madeline
        values: { Madeline: { items: [Dynamite] } }
