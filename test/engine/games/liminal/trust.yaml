settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5]
cases:
  - name: only the GM can hurry a fallout's roll
    given: [fallout 3 Ada]
    steps:
      - Ada: invoke 3
        refused: { code: nothing-to-invoke }
      - gm: invoke 3 as=Ada
        waiting: { Ada: [growth] }

  - name: feeding a Hunger in a fight takes the action
    given: [fallout 7 Ada, round, round]
    steps:
      - Ada: indulge 7
      - Ada: indulge 7
        refused: { code: has-acted }
