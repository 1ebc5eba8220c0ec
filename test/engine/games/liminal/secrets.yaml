about: a hidden foe
settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5, foe Imp, foe Imp hidden]
cases:
  - name: 'shakes no known foe: hurt "Imp 2" 3'
    steps:
      - gm: hurt "Imp 2" 3
        values: { Imp: { defeated: false } }
        waiting: { Imp: [] }

  - name: 'shakes no known foe: hurt "Imp 2" 99'
    steps:
      - gm: hurt "Imp 2" 99
        values: { Imp: { defeated: false } }
        waiting: { Imp: [] }

  - name: 'shakes no known foe: morale "Imp 2" dice=20'
    steps:
      - gm: morale "Imp 2" dice=20
        values: { Imp: { defeated: false } }
        waiting: { Imp: [] }
