about: characters
cases:
  - name: a specialty cannot be called tough, which set would misread
    steps:
      - gm: add Odile tough=4
        refused: { code: bad-specialty }

  - name: a specialty cannot be called threshold, which set would misread
    steps:
      - gm: add Odile threshold=4
        refused: { code: bad-specialty }

  - name: a specialty cannot be called defeated, which set would misread
    steps:
      - gm: add Odile defeated=4
        refused: { code: bad-specialty }

  - name: a specialty cannot be called name, which set would misread
    steps:
      - gm: add Odile name=4
        refused: { code: bad-specialty }

  - name: '"add Ada ratng=3" is refused'
    given: [add Odile, foe Rat]
    steps:
      - gm: add Ada ratng=3
        refused: { status: 400 }

  - name: '"add Ada boon=1" is refused'
    given: [add Odile, foe Rat]
    steps:
      - gm: add Ada boon=1
        refused: { status: 400 }

  - name: '"add Ada stealth=high" is refused'
    given: [add Odile, foe Rat]
    steps:
      - gm: add Ada stealth=high
        refused: { status: 400 }

  - name: '"set Odile wounds=2" is refused'
    given: [add Odile, foe Rat]
    steps:
      - gm: set Odile wounds=2
        refused: { status: 400 }

  - name: '"set Rat doom=1" is refused'
    given: [add Odile, foe Rat]
    steps:
      - gm: set Rat doom=1
        refused: { status: 400 }

  - name: '"set Odile" is refused'
    given: [add Odile, foe Rat]
    steps:
      - gm: set Odile
        refused: { status: 400 }
