settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5]
cases:
  - name: '"foe Cultst" is not taken on a guess'
    steps:
      - gm: foe Cultst
        refused: { message: { contains: Did you mean Cultist? } }

  - name: '"foe cultists count=3" is not taken on a guess'
    steps:
      - gm: foe cultists count=3
        refused: { message: { contains: Did you mean Cultist? } }

  - name: '"foe frog man" is not taken on a guess'
    steps:
      - gm: foe frog man
        refused: { message: { contains: Did you mean Frog-Men? } }

  - name: '"foe Child of the Spore" is not taken on a guess'
    steps:
      - gm: foe Child of the Spore
        refused: { message: { contains: Did you mean Child of the Spoor? } }

  - name: '"take vest as=Ada" is not taken on a guess'
    steps:
      - gm: take vest as=Ada
        refused: { message: { contains: Did you mean Armored vest? } }

  - name: '"take molotov as=Ada" is not taken on a guess'
    steps:
      - gm: take molotov as=Ada
        refused: { message: { contains: Did you mean Molotov cocktail? } }

  - name: '"buy taser as=Ada" is not taken on a guess'
    steps:
      - gm: buy taser as=Ada
        refused: { message: { contains: Did you mean Taser and mace? } }

  - name: '"hurt Ada 2 stress" is not taken on a guess'
    steps:
      - gm: hurt Ada 2 stress
        refused: { message: { contains: stress Name 2 } }

  - name: '"stress Ada d4 CTRL" is not taken on a guess'
    steps:
      - gm: stress Ada d4 CTRL
        refused: { message: { contains: hurt Name d4 ctrl } }

  - name: an impaired crash does not drop the amount that was given
    given: [vehicle Van]
    steps:
      - gm: crash Van 5 impaired
        refused: { code: given-twice }
