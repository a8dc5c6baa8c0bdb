# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Empyric Wellspring: ['+1 strength: ranged and own unit heretic astartes and own unit psyker and non-own unit daemon and if it made a dark pact', '+2 strength: melee and own unit heretic astartes/own unit daemon prince with wings and own unit daemon prince/own unit daemon prince with wings and non-own unit khorne and if it made a dark pact', '+1 ap: melee and own unit heretic astartes/own unit daemon prince with wings and own unit daemon prince/own unit daemon prince with wings and non-own unit khorne and if it made a dark pact']
  Fleshy Curse:
    source: stratagem
    cp: 1
    for: heretic astartes and psyker
    unit: ['1 psychic mortal wound on 1 or D3 on 2-4 or 2D3 on 5-6: ranged and within 12 and non-indirect']
  Wreathed in Warpflame:
    source: stratagem
    cp: 1
    for: heretic astartes and psyker
    unit: ['ignores cover: ranged']
  Infernal Vigour:
    source: stratagem
    cp: 1
    for: heretic astartes and psyker/daemon and non-khorne
    unit: [heal D3+1 wounds]
pack:
  name: Cabal of Chaos
  points: 1
  enhancements:
    Touched by the Warp:
      points: 10
      for: heretic astartes and non-khorne
      rules:
        Touched by the Warp:
          bearer: [psychic, gains keyword psyker]
    Conduit of Chaos:
      points: 20
      for: heretic astartes and daemon and non-khorne
      rules:
        Conduit of Chaos:
          bearer: ['lance: melee']
  digests: {Empyric Wellspring: 64974f0d16, Fleshy Curse: de6267d699, Infernal Vigour: 4b0a0666cf, Wreathed in Warpflame: 443b27d7e2, Touched by the Warp: 88690f63f3, Conduit of Chaos: 3f0768cb2d}
