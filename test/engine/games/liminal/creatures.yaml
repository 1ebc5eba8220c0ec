about: a creature's critical damage
settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5]
cases:
  - name: Mother transforms
    given:
      - foe Mother
      - set Ada hp=0
      - attack Ada as="Mother" dice=1
    steps:
      - gm: roll as=Ada dice=20
        values: { Mother: { marks: [Transformed] } }

  - name: the Echo kills and feeds
    given:
      - foe Echo
      - set Ada hp=0
      - set Echo str=3
      - attack Ada as="Echo" dice=1
    steps:
      - gm: roll as=Ada dice=20
        values: { Ada: { status: dead }, Echo: { str: 12 } }

  - name: the Echo kills and feeds on someone who has The Hunt
    given:
      - foe Echo
      - set Ada hp=0
      - set Echo str=3
      - set Ada fallout=19
      - attack Ada as="Echo" dice=1
    steps:
      - gm: roll as=Ada dice=20
        values: { Ada: { status: dead }, Echo: { str: 12 } }

  - name: the Echo kills and feeds on someone who is Doomed
    given:
      - foe Echo
      - set Ada hp=0
      - set Echo str=3
      - set Ada fallout=20
      - attack Ada as="Echo" dice=1
    steps:
      - gm: roll as=Ada dice=20
        values: { Ada: { status: dead }, Echo: { str: 12 } }

  - name: the Stone of Behrit saves its bearer from the trigger too
    given:
      - foe Echo
      - set Ada hp=0
      - take Stone of Behrit as=Ada
      - attack Ada as="Echo" dice=1
    steps:
      - gm: roll as=Ada dice=20
        values: { Ada: { status: ok } }

  - name: a trigger of the Warden's own replaces the creature's
    given:
      - foe Echo critical="It sings"
      - attack Ada as=Echo dice=6
    steps:
      - gm: roll as=Ada dice=20
        values: { Ada: { status: dying } }

---
about: a creature's power
settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5]
cases:
  - name: "the Ghost possesses whoever fails a CTRL save: 14"
    given: [foe Ghost, possess Ada as=Ghost]
    steps:
      - gm: roll as=Ada dice=14
        values: { Ada: { marks: [] } }

  - name: "the Ghost possesses whoever fails a CTRL save: 15"
    given: [foe Ghost, possess Ada as=Ghost]
    steps:
      - gm: roll as=Ada dice=15
        values: { Ada: { marks: [Possessed] } }

  - name: the Company Man heals by burning up a drone
    given: [foe Company Man, foe Drone, set Company Man hp=1 str=9]
    steps:
      - gm: consume Drone as="Company Man"
        values: { Company Man: { hp: 3, str: 14 }, Drone: { status: dead } }

  - name: no other creature has them
    given: [foe Witch, foe Drone]
    steps:
      - gm: possess Ada as=Witch
        refused: { code: no-power }
      - gm: consume Drone as=Witch
        refused: { code: no-power }
