about: turns
settings: { playersEnterDice: true }
given: [party, foe Ghoul]
cases:
  - name: go from the left of the House round to the House, skipping the dead
    given: [set Frankenstein torso=0]
    steps:
      - Ichabod: roll
      - Madeline: attack
        waiting: ["Ghoul: Your turn"]
      - gm: strike Madeline
      - Ichabod: attack
        refused: { message: Madeline must dodge first. }
      - Madeline: roll
        table: { round: 2 }
        waiting: ["Ichabod: Your turn"]

  - name: earn nothing if the House takes the monster away
    steps:
      - gm: remove Ghoul
        values: { Ichabod: { xp: 0 } }

---
about: a Human's attack
settings: { playersEnterDice: true }
given: [party, foe Ghoul]
cases:
  - name: refuses a pool that the monster lacks
    steps:
      - Ichabod: attack left arm
        refused: { message: { contains: "Pick Torso, Claws, Legs or Maw." } }

  - name: refuses a Human as its target
    steps:
      - Ichabod: attack Madeline
        refused: { code: not-a-foe }

---
about: specials
settings: { playersEnterDice: true }
given: [party, set Ichabod first-special=spent second-special=spent, foe Ghoul, roll as=Ichabod dice=1]
cases:
  - name: with both spent, one roll recovers the one that is picked
    steps:
      - Ichabod: recover stare
        refused: { code: unknown-special }
      - Ichabod: recover psalm
        values: { Ichabod: { spent: [Charge] } }
        waiting: ["Ichabod: Your turn"]

---
about: an item
settings: { playersEnterDice: true }
given: [party, foe Ghoul, grant salts Ichabod, set Ichabod first-special=spent second-special=spent]
cases:
  - name: may charge both specials
    steps:
      - Ichabod: use salts
        values: { Ichabod: { spent: [] } }
