about: the start of combat
settings: { playersEnterDice: true }
given:
  - add Ada str=12 dex=9 ctrl=14 hp=4
  - add Ben str=10 dex=10 ctrl=10 hp=5
  - take Pistol as=Ada
  - take Rifle as=Ben
  - foe Brute hp=30 armor=1
  - round
cases:
  - name: a save that is not made in time lapses
    steps:
      - gm: round
        waiting: { Ada: [] }

---
about: an attack
settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5]
cases:
  - name: "cannot miss: the die, less armour, comes off HP"
    given: [take Pistol as=Ada, take Rifle as=Ben, foe Brute hp=30 armor=1]
    steps:
      - Ada: attack Brute dice=5
        rolls: [{ total: 5, target: null }]
        values: { Brute: { hp: 26 } }

  - name: a pistol rolls its d6
    given: [take Pistol as=Ada, take Rifle as=Ben, foe Brute hp=30 armor=1, take Dagger as=Ada]
    steps:
      - Ada: attack
        sides: [[6]]

  - name: an impaired attack rolls a d4
    given: [take Pistol as=Ada, take Rifle as=Ben, foe Brute hp=30 armor=1, take Dagger as=Ada]
    steps:
      - Ada: attack impaired
        sides: [[4]]

  - name: an enhanced attack rolls a d12
    given: [take Pistol as=Ada, take Rifle as=Ben, foe Brute hp=30 armor=1, take Dagger as=Ada]
    steps:
      - Ada: attack Brute with pistol enhanced
        sides: [[12]]

  - name: impaired and enhanced cancel
    given: [take Pistol as=Ada, take Rifle as=Ben, foe Brute hp=30 armor=1, take Dagger as=Ada]
    steps:
      - Ada: attack impaired enhanced
        sides: [[6]]

  - name: bare hands roll a d4
    given: [take Pistol as=Ada, take Rifle as=Ben, foe Brute hp=30 armor=1, take Dagger as=Ada]
    steps:
      - Ada: attack unarmed
        sides: [[4]]

  - name: bare hands gain nothing by being enhanced
    given: [take Pistol as=Ada, take Rifle as=Ben, foe Brute hp=30 armor=1, take Dagger as=Ada]
    steps:
      - Ada: attack unarmed enhanced
        sides: [[4]]

  - name: two weapons roll a die each
    given: [take Pistol as=Ada, take Rifle as=Ben, foe Brute hp=30 armor=1, take Dagger as=Ada]
    steps:
      - Ada: attack pistol and dagger
        sides: [[6, 6]]

  - name: an ally adds the die of their own weapon
    given: [take Pistol as=Ada, take Rifle as=Ben, foe Brute hp=30 armor=1, take Dagger as=Ada]
    steps:
      - Ada: attack ally=Ben
        sides: [[6, 8]]

  - name: attack pistol dagger keeps the single highest die
    given: [take Pistol as=Ada, take Rifle as=Ben, foe Brute hp=30 armor=1, take Dagger as=Ada]
    steps:
      - Ada: attack pistol dagger dice=3,6
        roll: { dice: [{ kept: false }, { kept: true }] }
        values: { Brute: { hp: 25 } }

  - name: attack ally=Ben keeps the single highest die
    given: [take Pistol as=Ada, take Rifle as=Ben, foe Brute hp=30 armor=1, take Dagger as=Ada]
    steps:
      - Ada: attack ally=Ben dice=3,6
        roll: { dice: [{ kept: false }, { kept: true }] }
        values: { Brute: { hp: 25 } }

  - name: Sniper rifle is a d8, and has a second use
    given: [take Sniper rifle as=Ada, foe Brute hp=30]
    steps:
      - Ada: attack
        sides: [[8]]
      - Ada: attack sniper rifle from hiding
        sides: [[12]]

  - name: Assault rifle is a d8, and has a second use
    given: [take Assault rifle as=Ada, foe Brute hp=30]
    steps:
      - Ada: attack
        sides: [[8]]
      - Ada: attack assault rifle burst
        sides: [[6]]

  - name: attack shotgun is refused
    given: [take Pistol as=Ada, take Rifle as=Ben, foe Brute hp=30 armor=1, take Rifle as=Ada]
    steps:
      - Ada: attack shotgun
        refused: { code: unknown-weapon }

  - name: attack pistol pistol is refused
    given: [take Pistol as=Ada, take Rifle as=Ben, foe Brute hp=30 armor=1, take Rifle as=Ada]
    steps:
      - Ada: attack pistol pistol
        refused: { code: no-second }

  - name: attack pistol rifle is refused
    given: [take Pistol as=Ada, take Rifle as=Ben, foe Brute hp=30 armor=1, take Rifle as=Ada]
    steps:
      - Ada: attack pistol rifle
        refused: { code: two-handed }

  - name: attack Ben is refused
    given: [take Pistol as=Ada, take Rifle as=Ben, foe Brute hp=30 armor=1, take Rifle as=Ada]
    steps:
      - Ada: attack Ben
        refused: { code: gm-only }

  - name: attack ally=Brute is refused
    given: [take Pistol as=Ada, take Rifle as=Ben, foe Brute hp=30 armor=1, take Rifle as=Ada]
    steps:
      - Ada: attack ally=Brute
        refused: { code: not-an-ally }

  - name: attack dice=9 is refused
    given: [take Pistol as=Ada, take Rifle as=Ben, foe Brute hp=30 armor=1, take Rifle as=Ada]
    steps:
      - Ada: attack dice=9
        refused: { code: wrong-face }

---
about: a foe
settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5]
cases:
  - name: deals damage or stress, by its attack
    given: [foe Cultist, attack Ada as=Cultist dice=6, attack Ben blood sigil as=Cultist dice=4]
    steps:
      - gm: attack Ben blood sigil as=Cultist dice=1
        values: { Ada: { str: 10 } }
        waiting: { Ada: [critical-damage], Ben: [fallout] }

  - name: is out of the fight when it fails the save after hurt
    given: [foe Imp fearless, hurt Imp 5]
    steps:
      - gm: roll as=Imp dice=9
        values: { Imp: { defeated: true, status: down } }

  - name: is out of the fight when it fails the save after stress
    given: [foe Imp fearless, stress Imp 5]
    steps:
      - gm: roll as=Imp dice=9
        values: { Imp: { defeated: true, status: broken } }

  - name: takes no fallout
    given: [foe Imp fearless]
    steps:
      - gm: stress Imp 3
        waiting: { Imp: [] }

  - name: falls once, however many saves it fails
    given: [foe Imp fearless, hurt Imp 4, hurt Imp 1]
    steps:
      - gm: saves dice=20,20
        moments: [foe-defeated]

---
about: a detachment
settings: { playersEnterDice: true }
given:
  - add Ada str=12 dex=9 ctrl=14 hp=4
  - add Ben str=10 dex=10 ctrl=10 hp=5
  - take Pistol as=Ada
  - take Rifle as=Ben
  - foe Brute hp=30 armor=1
  - foe Mob detachment fearless
cases:
  - name: impairs attacks on it, unless they are blasts
    given: [set Mob hp=50, take Grenade as=Ada]
    steps:
      - Ada: attack Mob
        sides: [[4]]
      - Ada: attack Mob enhanced
        sides: [[6]]
      - Ada: attack Mob grenade
        sides: [[8]]

  - name: attacks individuals enhanced, and as a blast
    steps:
      - gm: attack all as=Mob
        sides: [[12], [12]]

  - name: is routed by critical damage
    given: [hurt Mob 5]
    steps:
      - gm: roll as=Mob dice=20
        summary: { contains: Mob is routed }

  - name: is destroyed at 0 STR
    steps:
      - gm: hurt Mob 13
        summary: { contains: Mob is destroyed }

---
about: morale
settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5]
cases:
  - name: passes to another of the band when its roller falls
    given: [foe Imp count=8, hurt Imp 1 99]
    steps:
      - gm: hurt Imp 2 99
        waiting: { Imp 3: [morale] }

  - name: is tested by a lone foe at 0 HP, but not by the fearless or by investigators
    given: [foe Imp, foe Drone, hurt Imp 3, hurt Drone 2]
    steps:
      - gm: hurt Ada 4
        waiting: { Imp: [morale], Drone: [], Ada: [] }

---
about: the bestiary
settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5]
cases:
  - name: a drone ignores its first critical damage
    given: [foe Drone, hurt Drone 3]
    steps:
      - gm: roll as=Drone dice=20
        values: { Drone: { defeated: false } }
      - gm: hurt Drone 1
      - gm: roll as=Drone dice=20
        values: { Drone: { defeated: true } }

  - name: attacks on the Dark are rolled twice, for the worse
    given: [foe The Dark, take Pistol as=Ada]
    steps:
      - Ada: attack dice=6,2
        roll: { total: 2 }
