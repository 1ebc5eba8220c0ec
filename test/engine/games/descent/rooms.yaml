about: rooms
settings: { playersEnterDice: true }
given: [party]
cases:
  - name: the Kitchen's 5 HP go to one pool of each Human's choice
    given: [set Ichabod torso=10 left-arm=1 left-leg=0, set Madeline torso=28, go kitchen]
    steps:
      - gm: next
        values: { Madeline: { torso: 30 } }
        waiting: ["Ichabod: Regain 5 HP"]
      - Ichabod: mend left leg
        refused: { code: disabled }
      - Ichabod: mend left arm
        values: { Ichabod: { torso: 10, limbs: [6, 7, 0, 5] } }

  - name: HP that nobody placed go to the Torso when the party moves on
    given: [set Ichabod torso=10 left-arm=1, go kitchen, next]
    steps:
      - gm: go study
        values: { Ichabod: { torso: 15 } }
        waiting: []

---
about: the endings
settings: { playersEnterDice: true }
given:
  - party
  - go brewery
  - next
  - go study
  - next
  - go cellar
  - next
  - go library
  - next
  - go armory
  - next
  - go escape
  - next
  - set Ichabod torso=0
  - set Frankenstein torso=0
  - set Madeline torso=2
cases:
  - name: the House wins when the last Human dies, and may bring one back
    steps:
      - gm: dismiss Madeline
      - gm: strike dice=8
      - Madeline: dodge dice=8
        moments: [failure, wound, death, house-wins]
        table: { phase: lost }
        waiting: []
      - gm: set Madeline torso=5
        waiting: ["Madeline: Your turn"]
