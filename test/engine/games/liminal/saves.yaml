settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5]
cases:
  - name: a save that names its ability is free, and leaves a prompt waiting
    given: [hurt Ada 6]
    steps:
      - Ada: roll str dice=20
        values: { Ada: { status: ok } }
        waiting: { Ada: [critical-damage] }

  - name: with nothing asked, roll is a plain d20, and a save with no ability is not guessed at
    steps:
      - Ada: roll dice=17
        rolls: [{ total: 17, target: null }]
      - Ada: roll advantage
        refused: { message: { contains: Which save? } }
      - Ada: roll ctlr
        refused: { message: { contains: Did you mean ctrl? } }
      - Ada: roll str dex
        refused: { code: given-twice }
