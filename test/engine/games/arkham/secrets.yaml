about: hidden NPCs
settings: { playersEnterDice: true }
given: [add Rita insight=2, foe Lurker hidden, foe Stalker hidden, foe Creeper hidden]
cases:
  - name: hurt each other all the same, and the GM is told
    steps:
      - gm: attack Stalker 1 as=Lurker dice=6
        summary: { contains: Lurker rolls Melee Combat 4+ (attacks Stalker) }
      - gm: take as=Stalker
        values: { Stalker: { limit: 5 } }
