about: time
settings: { playersEnterDice: true }
given: [add Ada str=12 dex=9 ctrl=14 hp=4, add Ben str=10 dex=10 ctrl=10 hp=5]
cases:
  - name: '["wait 23 hours"] comes to {"day":1,"hour":23}'
    steps:
      - gm: wait 23 hours
        table: { day: 1, hour: 23 }

  - name: '["wait 23 hours","wait hour"] comes to {"day":2,"hour":0}'
    given: [wait 23 hours]
    steps:
      - gm: wait hour
        table: { day: 2, hour: 0 }

  - name: '["wait 6 hours","wait day"] comes to {"day":2,"hour":6}'
    given: [wait 6 hours]
    steps:
      - gm: wait day
        table: { day: 2, hour: 6 }

  - name: '["wait 6 hours","wait night"] comes to {"day":2,"hour":0}'
    given: [wait 6 hours]
    steps:
      - gm: wait night
        table: { day: 2, hour: 0 }

  - name: '["wait 22 hours","wait night"] comes to {"day":2,"hour":6}'
    given: [wait 22 hours]
    steps:
      - gm: wait night
        table: { day: 2, hour: 6 }

  - name: '["wait 6 hours","wait week"] comes to {"day":8,"hour":0}'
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

  - name: costs d6+1 stress for each hour that it is worn (1 of 2)
    steps:
      - gm: wait 2 hours
        waiting: { Ada: [harm, harm] }
      - Ada: roll dice=4
        values: { Ada: { hp: 23 } }

  - name: costs d6+1 stress for each hour that it is worn (2 of 2)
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

  - name: does not spoil the night that it ends, nor a week of rest (1 of 2)
    given: [hurt Ada 3]
    steps:
      - gm: wait night
        values: { Ada: { hp: 4 } }

  - name: does not spoil the night that it ends, nor a week of rest (2 of 2)
    given: [hurt Ada 3 str, wait day]
    steps:
      - gm: wait week
        values: { Ada: { str: 12, deprived: false } }

  - name: is ended by the Warden's word, while a meal leaves the Warden's deprivation (1 of 2)
    given: [wait day, deprive Ada end]
    steps:
      - gm: wait hour
        values: { Ada: { deprived: false } }

  - name: is ended by the Warden's word, while a meal leaves the Warden's deprivation (2 of 2)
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
  - name: add 3 to a DEX of 5, which after [] is 8
    steps:
      - gm: use Stims as=Ada dice=3
        values: { Ada: { dex: 8 } }

  - name: add 3 to a DEX of 5, which after ["rest Ada"] is 5
    given: [use Stims as=Ada dice=3]
    steps:
      - gm: rest Ada
        values: { Ada: { dex: 5 } }

  - name: add 3 to a DEX of 5, which after ["wait hour"] is 5
    given: [use Stims as=Ada dice=3]
    steps:
      - gm: wait hour
        values: { Ada: { dex: 5 } }

  - name: add 3 to a DEX of 5, which after ["hurt Ada 2 dex","rest Ada"] is 5
    given: [use Stims as=Ada dice=3, hurt Ada 2 dex]
    steps:
      - gm: rest Ada
        values: { Ada: { dex: 5 } }

  - name: add 3 to a DEX of 5, which after ["hurt Ada 4 dex","rest Ada"] is 4
    given: [use Stims as=Ada dice=3, hurt Ada 4 dex]
    steps:
      - gm: rest Ada
        values: { Ada: { dex: 4 } }

  - name: add 3 to a DEX of 5, which after ["heal Ada"] is 12
    given: [use Stims as=Ada dice=3]
    steps:
      - gm: heal Ada
        values: { Ada: { dex: 12 } }

  - name: add 3 to a DEX of 5, which after ["heal Ada","rest Ada"] is 9
    given: [use Stims as=Ada dice=3, heal Ada]
    steps:
      - gm: rest Ada
        values: { Ada: { dex: 9 } }

  - name: add 3 to a DEX of 5, which after ["wait week"] is 9
    given: [use Stims as=Ada dice=3]
    steps:
      - gm: wait week
        values: { Ada: { dex: 9 } }

  - name: add 3 to a DEX of 5, which after ["set Ada dex=7","rest Ada"] is 7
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
