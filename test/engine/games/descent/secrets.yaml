about: a monster
settings: { playersEnterDice: true }
given: [party, foe Ghoul, foe Lodger hidden, set Lodger torso=0]
cases:
  - name: earns nobody XP by dying while it is hidden
    steps:
      - gm: remove Ghoul
        values: { Ichabod: { xp: 0 } }
