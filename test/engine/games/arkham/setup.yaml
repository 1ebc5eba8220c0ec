about: the cast
settings: { playersEnterDice: true }
given: [add Rita insight=2]
cases:
  - name: has Tide Cultist ready
    steps:
      - gm: foe "Tide Cultist" ready
        values: { Tide Cultist: { max: 3, agility: 5, melee: 4, ranged: 5, resolve: 5, pool: 3, side: enemy } }

  - name: has Cellar Gnawer ready
    steps:
      - gm: foe "Cellar Gnawer" ready
        values:
          Cellar Gnawer: { max: 4, agility: 3, athletics: 3, melee: 3, knowledge: 6, presence: 6, pool: 4, side: enemy }

  - name: has Drowned Choir ready
    steps:
      - gm: foe "Drowned Choir" ready
        values: { Drowned Choir: { max: 5, agility: 6, melee: 5, lore: 3, resolve: 2, pool: 5, side: enemy } }

  - name: has The Lamplighter ready
    steps:
      - gm: foe "The Lamplighter" ready
        values:
          The Lamplighter:
            max: 8
            armor: 1
            agility: 5
            athletics: 2
            melee: 3
            lore: 3
            resolve: 2
            pool: 8
            side: enemy

  - name: has Constable Pruitt ready
    steps:
      - gm: foe "Constable Pruitt" ready
        values: { Constable Pruitt: { max: 4, knowledge: 5, lore: 6, resolve: 5, pool: 4, side: ally } }

  - name: is added with ""
    steps:
      - gm: add Wendy
        values: { Wendy: { pool: 6, limit: 6, max: 6, insight: 1 } }

  - name: is added with "pool=4"
    steps:
      - gm: add Wendy pool=4
        values: { Wendy: { pool: 4, limit: 4, max: 4 } }

  - name: is added with "limit=4"
    steps:
      - gm: add Wendy limit=4
        values: { Wendy: { pool: 4, limit: 4, max: 6 } }

  - name: is added with "pool=2 max=5"
    steps:
      - gm: add Wendy pool=2 max=5
        values: { Wendy: { pool: 2, limit: 5, max: 5 } }

  - name: is added with "horror=2 insight=3"
    steps:
      - gm: add Wendy horror=2 insight=3
        values: { Wendy: { pool: 6, horrorDice: 2, insightMax: 3 } }

  - name: is corrected with "pool=2"
    steps:
      - gm: set Rita pool=2
        values: { Rita: { pool: 2, limit: 6 } }

  - name: is corrected with "pool=8"
    steps:
      - gm: set Rita pool=8
        values: { Rita: { pool: 8, limit: 8, max: 8 } }

  - name: is corrected with "limit=3"
    steps:
      - gm: set Rita limit=3
        values: { Rita: { pool: 3, limit: 3, max: 6 } }

  - name: is corrected with "pool=6 limit=6 max=4"
    steps:
      - gm: set Rita pool=6 limit=6 max=4
        values: { Rita: { pool: 4, limit: 4, max: 4 } }

  - name: is corrected with "horror-dice=2"
    steps:
      - gm: set Rita horror-dice=2
        values: { Rita: { pool: 6, horrorDice: 2, horror: 0 } }

  - name: is corrected with "horror=9 insight=7 agility=7"
    steps:
      - gm: set Rita horror=9 insight=7 agility=7
        values: { Rita: { horror: 9, insight: 7, agility: 7 } }
