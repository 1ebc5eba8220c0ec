about: consciousness
cases:
  - name: is not rolled for a track's first wound
    given: [add Odile rating=3 resist=5, wound Odile 6]
    steps:
      - gm: wound Odile 6 mental
        waiting: { Odile: [] }

  - name: is rolled for each later one, against that track's worst, ahead of older prompts
    given: [add Odile rating=3 resist=5, ask Odile vs 1 older, wound Odile 7 mental, wound Odile 2]
    steps:
      - gm: wound Odile 4
        waiting: { Odile: [Stay conscious, Older] }
      - gm: roll as=Odile dice=4,6,4,1
        rolls: [{ total: 11, target: 11, outcome: success }]
        values: { Odile: { status: ok } }

  - name: may count its own track alone, and use the Rating that resists
    settings: { ownTrackBanes: true, endureWithResist: true }
    given: [add Odile rating=3 resist=5, wound Odile 1 mental, wound Odile 2, wound Odile 2]
    steps:
      - gm: endure boon boon as=Odile dice=3,3,1
        roll: { total: 11 }

  - name: is kept while the house tempts
    given: [add Odile rating=3 resist=5, wound Odile 2, wound Odile 2]
    steps:
      - gm: endure as=Odile dice=2,2,2,2
        values: { Odile: { status: ok } }
      - Odile: roll vs 1
        refused: { status: 409 }
      - Odile: accept
        moments: { contains: unconscious }

  - name: the unconscious answer prompts and nothing else
    given:
      - add Odile rating=3 resist=5 doom=1
      - add Tacha rating=5
      - wound Odile 2
      - wound Odile 1
      - endure as=Odile dice=1,1,1,1
    steps:
      - Odile: roll
        refused: { status: 409, message: Odile is unconscious. }
      - Odile: roll vs 2
        refused: { status: 409, message: Odile is unconscious. }
      - Odile: attack vs 1
        refused: { status: 409, message: Odile is unconscious. }
      - Odile: defend vs 1
        refused: { status: 409, message: Odile is unconscious. }
      - Odile: rest
        refused: { status: 409, message: Odile is unconscious. }
      - Odile: spend
        refused: { status: 409, message: Odile is unconscious. }
      - Odile: heal Odile
        refused: { status: 409, message: Odile is unconscious. }
      - Odile: treat Odile
        refused: { status: 409, message: Odile is unconscious. }
      - Odile: aid Odile
        refused: { status: 409, message: Odile is unconscious. }
      - gm: ask all vs 3
        summary: The GM asks Tacha to roll.
      - gm: harm all vs 9
      - Odile: roll
        values: { Odile: { physical: { length: 3 } } }
        waiting: { Odile: [] }

  - name: they wake when a wound on that track is healed
    given:
      - add Odile rating=3 resist=5 mental=1
      - wound Odile 2
      - wound Odile 1
      - endure as=Odile dice=1,1,1,1
    steps:
      - gm: heal Odile mental
        values: { Odile: { status: unconscious } }
      - gm: heal Odile
        values: { Odile: { status: ok, physical: [2] } }

  - name: they wake at the GM's word
    given:
      - add Odile rating=3 resist=5
      - wound Odile 2
      - wound Odile 1
      - endure as=Odile dice=1,1,1,1
    steps:
      - gm: wake Odile
        values: { Odile: { status: ok } }

---
about: the death roll
cases:
  - name: is not due for the conscious
    given: [add Odile rating=3 resist=5, wound Odile 9]
    steps:
      - gm: death Odile
        refused: { status: 409 }

  - name: is not due with no wound above their Rating
    given:
      - add Odile rating=3 resist=5
      - wound Odile 3
      - wound Odile 1
      - endure as=Odile dice=1,1,1,1
    steps:
      - gm: death Odile
        refused: { status: 409 }

  - name: waits for the GM to call it
    given: [add Odile rating=3 resist=5, wound Odile 4, wound Odile 1]
    steps:
      - gm: endure as=Odile dice=1,1,1,1
        waiting: { Odile: [] }

  - name: is due for the unconscious, with a wound above their Rating
    given:
      - add Odile rating=3 resist=5 doom=0
      - add Tacha rating=5
      - wound Odile 4
      - wound Odile 1
      - endure as=Odile dice=1,1,1,1
    steps:
      - gm: death Odile
        waiting: { Odile: [Cling to life] }

  - name: takes the Dooms off its total; a survivor sheds one, and rolls only once
    given:
      - add Odile rating=3 resist=5 doom=4
      - add Tacha rating=5
      - wound Odile 4
      - wound Odile 1
      - endure as=Odile dice=1,1,1,1
      - death Odile
    steps:
      - gm: cling as=Odile dice=6,6,6,1
        rolls: [{ total: 11, target: 11, outcome: success }]
        values: { Odile: { doom: 3, status: unconscious } }
      - gm: death Odile
        refused: { status: 409 }

  - name: a later call's Doom comes after the dice, and then one is shed
    given:
      - add Odile rating=3 resist=5 doom=5
      - add Tacha rating=5
      - wound Odile 4
      - wound Odile 1
      - endure as=Odile dice=1,1,1,1
      - death Odile
    steps:
      - gm: roll as=Odile dice=6,6,6,1
      - gm: call as=Odile
        rolls: [{ total: 11, outcome: success }]
        values: { Odile: { doom: 5 } }

  - name: a first call's Doom comes after the dice, and then one is shed
    given:
      - add Odile rating=3 resist=5 doom=5
      - add Tacha rating=5
      - wound Odile 4
      - wound Odile 1
      - endure as=Odile dice=1,1,1,1
      - death Odile
    steps:
      - gm: roll call as=Odile dice=6,6,6,1
        rolls: [{ total: 11, outcome: success }]
        values: { Odile: { doom: 5 } }

  - name: is not lost to idle dice while the house tempts
    given:
      - add Odile rating=3 resist=5 doom=0
      - add Tacha rating=5
      - wound Odile 4
      - wound Odile 1
      - endure as=Odile dice=1,1,1,1
      - death Odile
    steps:
      - gm: cling as=Odile dice=3,3,3,3
      - Odile: d20
        values: { Odile: { status: unconscious } }
        waiting: { Odile: [The house offers its help] }

  - name: ends in death, and the Doom of the dead no longer counts
    given:
      - add Odile rating=3 resist=5 doom=2
      - add Tacha rating=5
      - wound Odile 4
      - wound Odile 1
      - endure as=Odile dice=1,1,1,1
      - death Odile
    steps:
      - gm: roll as=Odile dice=1,1,1,1
        values: { Odile: { status: dead } }
        table: { doom: 0 }
      - gm: wound Odile 1
        refused: { status: 409 }

  - name: ends in catatonia on the mental track, and their Doom still counts
    given:
      - add Odile rating=3 resist=5 doom=2
      - add Tacha rating=5
      - wound Odile 4 mental
      - wound Odile 1 mental
      - endure as=Odile dice=1,1,1,1
      - death Odile
    steps:
      - gm: roll as=Odile dice=1,1,1,1
        values: { Odile: { status: catatonic } }
        table: { doom: 2 }

  - name: is cancelled by aid Odile
    given:
      - add Odile rating=3 resist=5 doom=0
      - add Tacha rating=5
      - wound Odile 4
      - wound Odile 1
      - endure as=Odile dice=1,1,1,1
      - death Odile
    steps:
      - gm: aid Odile
        waiting: { Odile: [] }
      - gm: death Odile
        refused: { status: 409 }

  - name: is cancelled by treat Odile as=Tacha dice=1,1,1
    given:
      - add Odile rating=3 resist=5 doom=0
      - add Tacha rating=5
      - wound Odile 4
      - wound Odile 1
      - endure as=Odile dice=1,1,1,1
      - death Odile
    steps:
      - gm: treat Odile as=Tacha dice=1,1,1
        waiting: { Odile: [] }
      - gm: death Odile
        refused: { status: 409 }

---
about: rest
cases:
  - name: is one roll a wound, lowest first, counting Banes afresh
    given: [add Odile rating=3 resist=5 physical=4 mental=2, rest as=Odile]
    steps:
      - gm: roll boon as=Odile dice=6,6,6,1
        roll: { target: 9 }
      - gm: recover boon as=Odile dice=6,6,1
        roll: { target: 11 }
        values: { Odile: { physical: [], mental: [] } }
      - Odile: rest
        refused: { status: 409 }

  - name: a failure locks that wound for 24 hours of game time
    given:
      - add Odile rating=3 resist=5 physical=4
      - rest as=Odile
      - roll as=Odile dice=1,1,1,1
      - wait 23
    steps:
      - Odile: rest
        refused: { message: { contains: another 1 hour } }
      - gm: wound Odile 1 mental
      - Odile: rest
        waiting: { Odile: [Shrug off a Rating 1 mental wound] }
      - gm: wait 1 hour
      - Odile: rest
        waiting: { Odile: { length: 2 } }

  - name: a medic ignores the lock, with their own Rating
    given:
      - add Odile rating=3 resist=5 physical=4
      - add Tacha rating=5
      - rest as=Odile
      - roll as=Odile dice=1,1,1,1
    steps:
      - gm: treat Odile as=Tacha dice=3,3,1
        rolls: [{ total: 11, outcome: success }]
        values: { Odile: { physical: [] } }

  - name: a medic ignores the lock, with the patient rolling
    given:
      - add Odile rating=3 resist=5 physical=4
      - add Tacha rating=5
      - rest as=Odile
      - roll as=Odile dice=1,1,1,1
    steps:
      - Tacha: treat Odile assist
      - gm: roll as=Odile dice=6,6,6,1
        roll: { total: 15 }
        values: { Odile: { physical: [] } }

  - name: an unconscious patient needs the medic's Rating
    given:
      - add Odile rating=3 resist=5
      - add Tacha rating=5
      - wound Odile 2
      - wound Odile 1
      - endure as=Odile dice=1,1,1,1
    steps:
      - Tacha: treat Odile assist
        refused: { code: medic-rating }
      - gm: treat Odile rating=6
      - gm: roll as=Odile dice=1,1,1
        rolls: [{ total: 8, outcome: success }]
        values: { Odile: { status: ok } }

  - name: "magic erases one wound: the lowest, or the one named"
    given:
      - add Odile rating=3 resist=5 physical=4,2,5 mental=3
      - heal Odile
    steps:
      - gm: heal Odile 5
        values: { Odile: { physical: [4], mental: [3] } }
      - gm: heal Odile 9
        refused: { status: 409 }

  - name: correcting one wound keeps the locks of the others
    given:
      - add Odile rating=3 resist=5 physical=4
      - rest as=Odile
      - roll as=Odile dice=1,1,1,1
      - set Odile physical=4,2
    steps:
      - gm: rest as=Odile
        waiting: { Odile: [Shrug off a Rating 2 wound] }
