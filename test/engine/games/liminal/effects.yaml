about: time
settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5]
cases:
  - name: 23 hours stay within the day
    steps:
      - gm: wait 23 hours
        table: { day: 1, hour: 23 }

  - name: the 24th hour starts the next day
    given: [wait 23 hours]
    steps:
      - gm: wait hour
        table: { day: 2, hour: 0 }

  - name: a day ends at the hour at which it began
    given: [wait 6 hours]
    steps:
      - gm: wait day
        table: { day: 2, hour: 6 }

  - name: a night ends in the morning
    given: [wait 6 hours]
    steps:
      - gm: wait night
        table: { day: 2, hour: 0 }

  - name: a late night still lasts eight hours
    given: [wait 22 hours]
    steps:
      - gm: wait night
        table: { day: 2, hour: 6 }

  - name: a week ends in the morning
    given: [wait 6 hours]
    steps:
      - gm: wait week
        table: { day: 8, hour: 0 }

  - name: is counted only in hours
    steps:
      - gm: wait 3 day
        refused: { message: Wait one day at a time. }

  - name: brings a fatigue after a whole day of deprivation, and not at the turn of the day
    given: [wait 12 hours, deprive Ada]
    steps:
      - gm: wait 23 hours
        values: { Ada: { fatigue: 0 } }
      - gm: wait hour
        values: { Ada: { fatigue: 1 } }

---
about: the Horned Ring
settings: { playersEnterDice: true }
given:
  - add Ada str=12 dex=9 ctrl=14 hp=4
  - add Ben str=10 dex=10 ctrl=10 hp=5
  - set Ada hp=30
  - take Horned Ring as=Ada
  - use Horned Ring as=Ada
  - roll as=Ada dice=1
cases:
  - name: deprives for twelve hours once it is taken off
    given: [recharge Ring as=Ada]
    steps:
      - gm: wait 11 hours
        values: { Ada: { deprived: true } }
      - gm: wait hour
        summary: { contains: Ada is no longer deprived. }
        values: { Ada: { deprived: false, fatigue: 0 } }

  - name: does not end the Warden's own deprivation
    given: [deprive Ada, recharge Ring as=Ada]
    steps:
      - gm: wait 12 hours
        values: { Ada: { deprived: true } }

  - name: costs d6+1 stress for each hour that it is worn
    steps:
      - gm: wait 2 hours
        waiting: { Ada: [harm, harm] }
      - Ada: roll dice=4
        values: { Ada: { hp: 23 } }

  - name: costs nothing once it is taken off
    given: [recharge Ring as=Ada]
    steps:
      - gm: wait hour
        waiting: { Ada: [] }

  - name: is taken off for the night
    given: [wait night]
    steps:
      - gm: wait hour
        values: { Ada: { deprived: false } }
        waiting: { Ada: [] }

---
about: Hunger
settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5, fallout 7 Ada]
cases:
  - name: bites after "wait day", with no fatigue yet
    steps:
      - gm: wait day
        values: { Ada: { deprived: true, fatigue: 0 } }

  - name: bites after "wait night", with no fatigue yet
    steps:
      - gm: wait night
        values: { Ada: { deprived: true, fatigue: 0 } }

  - name: bites after "wait 24 hours", with no fatigue yet
    steps:
      - gm: wait 24 hours
        values: { Ada: { deprived: true, fatigue: 0 } }

  - name: counts from the last meal, and tires after a second day
    given: [wait 12 hours, indulge 7 as=Ada]
    steps:
      - gm: wait 23 hours
        values: { Ada: { deprived: false } }
      - gm: wait hour
      - gm: wait day
        values: { Ada: { deprived: true, fatigue: 1 } }

  - name: does not spoil the night that it ends
    given: [hurt Ada 3]
    steps:
      - gm: wait night
        values: { Ada: { hp: 4 } }

  - name: does not spoil a week of rest
    given: [hurt Ada 3 str, wait day]
    steps:
      - gm: wait week
        values: { Ada: { str: 12, deprived: false } }

  - name: is ended by the Warden's word
    given: [wait day, deprive Ada end]
    steps:
      - gm: wait hour
        values: { Ada: { deprived: false } }

  - name: when indulged, leaves the Warden's own deprivation
    given: [deprive Ada, wait day]
    steps:
      - gm: indulge 7 as=Ada
        values: { Ada: { deprived: true } }

---
about: what a failed save leaves
settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5]
cases:
  - name: an antitoxin stops poison that has yet to be rolled
    given: [take Poison as=Ben, take Antitoxin as=Ada, ask Ada dex, use Poison Ada as=Ben]
    steps:
      - Ada: use Antitoxin
        waiting: { Ada: [risk] }

  - name: a taser takes away the action of that round
    given:
      - foe Imp hp=9
      - take Taser and mace as=Ada
      - round
      - round
      - use Taser and mace Imp as=Ada
      - roll as=Imp dice=20
    steps:
      - gm: attack Ada as=Imp
        refused: { message: { contains: stunned } }
      - gm: round
      - gm: attack Ada as=Imp
        rolls: { length: 1 }

---
about: Stims
settings: { playersEnterDice: true }
given:
  - add Ada str=12 dex=9 ctrl=14 hp=4
  - add Ben str=10 dex=10 ctrl=10 hp=5
  - hurt Ada 4 dex
  - take Stims as=Ada
cases:
  - name: add their roll to DEX
    steps:
      - gm: use Stims as=Ada dice=3
        values: { Ada: { dex: 8 } }

  - name: wear off with a rest
    given: [use Stims as=Ada dice=3]
    steps:
      - gm: rest Ada
        values: { Ada: { dex: 5 } }

  - name: wear off in an hour
    given: [use Stims as=Ada dice=3]
    steps:
      - gm: wait hour
        values: { Ada: { dex: 5 } }

  - name: take a small loss of DEX in its place
    given: [use Stims as=Ada dice=3, hurt Ada 2 dex]
    steps:
      - gm: rest Ada
        values: { Ada: { dex: 5 } }

  - name: take no more of a loss than they added
    given: [use Stims as=Ada dice=3, hurt Ada 4 dex]
    steps:
      - gm: rest Ada
        values: { Ada: { dex: 4 } }

  - name: stay on top of a healed DEX
    given: [use Stims as=Ada dice=3]
    steps:
      - gm: heal Ada
        values: { Ada: { dex: 12 } }

  - name: leave a healed DEX whole when they wear off
    given: [use Stims as=Ada dice=3, heal Ada]
    steps:
      - gm: rest Ada
        values: { Ada: { dex: 9 } }

  - name: leave DEX whole after a week
    given: [use Stims as=Ada dice=3]
    steps:
      - gm: wait week
        values: { Ada: { dex: 9 } }

  - name: take nothing from a DEX that the Warden has set
    given: [use Stims as=Ada dice=3, set Ada dex=7]
    steps:
      - gm: rest Ada
        values: { Ada: { dex: 7 } }

---
about: damage that goes on
settings: { playersEnterDice: true }
given:
  - add Ada str=12 dex=9 ctrl=14 hp=4
  - add Ben str=10 dex=10 ctrl=10 hp=5
  - foe Brute hp=30
  - take Acid as=Ada
  - round
  - round
  - attack Acid as=Ada dice=2
cases:
  - name: does not outlast "round end"
    steps:
      - gm: round end
      - gm: round
        waiting: { Brute: [] }

  - name: does not outlast "wait hour"
    steps:
      - gm: wait hour
      - gm: round
        waiting: { Brute: [] }

---
about: the Company Man
settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5, foe Company Man, foe Witch]
cases:
  - name: heals from drones alone
    steps:
      - gm: consume Witch as="Company Man"
        refused: { code: no-drone }
