# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Empyric Wellspring (Leaping Warpflame): ['+1 strength: ranged and own unit heretic astartes and if it made a dark pact near a psyker']
  Empyric Wellspring (Monstrous Manifestation): ['+1 ap: melee and own unit heretic astartes and if it made a dark pact near a daemon prince']
  Shroud of Chaos:
    source: stratagem
    cp: 1
    for: heretic astartes and psyker/daemon prince/daemon prince with wings
    turn: opponents
    unit: ['stealth: ranged and own unit heretic astartes']
    friendly: ['stealth: ranged and own unit heretic astartes']
  Baleful Blessing:
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: ['feel no pain 5+: mortal wounds']
  Mutation’s Curse:
    source: stratagem
    cp: 1
    for: heretic astartes and psyker
    unit: ['1 mortal wound on 1 or D3 on 2-4 or 2D3 on 5-6: ranged and within 12 and non-indirect']
  Soulseekers:
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: ['ignores cover: ranged']
  No Rest In Death:
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: ['regain D3+1 wounds: non-own unit battleline', 'revive D3 models: own unit battleline']
pack:
  name: Cabal of Chaos
  enhancements:
    Touched by the Warp:
      points: 10
      for: heretic astartes and non-khorne
      rules:
        Touched by the Warp:
          bearer: [gains keyword psyker]
    Eye of Z’Desh: {points: 25, for: heretic astartes}
    Mind Blade:
      points: 25
      for: psyker
      rules:
        Mind Blade: ['lance: melee']
    Infernal Avatar:
      points: 20
      for: heretic astartes and daemon prince/daemon prince with wings
      rules:
        Infernal Avatar:
          bearer: ['+2 strength: melee', '+1 ap: melee']
  digests: {Empyric Wellspring: 89562574e3, Shroud of Chaos: d6a1067875, Baleful Blessing: d2f9cc63b6, Unholy Haste: 97a72e28a4, No Rest In Death: 4920877d8e, Mutation’s Curse: da870d137c, Soulseekers: 6b864e1d9b, Touched by the Warp: 81054b3c1c, Eye of Z’Desh: 05499b25c5, Mind Blade: feeb26ed01, Infernal Avatar: cb5cc1a405}
