# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Flow of Magic: ['reroll wounds of 1: psychic and own thousand sons and non-if it is in the flow of magic', '+1 to wound: psychic and own thousand sons and if it is in the flow of magic']
  Kaleidoscopic Tempest:
    source: stratagem
    cp: 1
    for: thousand sons and psyker
    turn: opponents
    unit: ['stealth: ranged']
  Kaleidoscopic Tempest (In the flow of magic):
    source: stratagem
    cp: 1
    for: thousand sons and psyker
    turn: opponents
    unit: ['in cover: ranged and if it is in the flow of magic']
  Scouring Warpflame:
    source: stratagem
    cp: 1
    for: thousand sons and psyker
    unit: ['ignores cover: ranged and if it is in the flow of magic']
    friendly: ['ignores cover: ranged and if the target is marked and was hit earlier']
  Wrath of the Doomed:
    source: stratagem
    cp: 1
    for: thousand sons
    unit: [fight on death 4+]
  Wrath of the Doomed (In the flow of magic):
    source: stratagem
    cp: 1
    for: thousand sons
    unit: ['fight on death 3+: if it is in the flow of magic']
pack:
  name: Hexwarp Thrallband
  enhancements:
    Arcane Might:
      points: 20
      for: thousand sons
      rules:
        Arcane Might: ['+1 strength: psychic', '+1 strength: psychic and if it is in the flow of magic']
    Empowered Manifestation: {points: 20, for: thousand sons}
    Empyric Onslaught:
      points: 25
      for: thousand sons
      rules:
        Empyric Onslaught:
          bearer: ['+3 attacks: ranged and psychic and if it is in the flow of magic']
    Noctilith Mantle: {points: 15, for: thousand sons}
  digests: {Flow of Magic: ee9a59218d, Kaleidoscopic Tempest: b8bb1ee442, Through The Veil: aa003f67ca, Warding Hex: 355d3642b7, Scouring Warpflame: 2b9a3525ff, Wrath of the Doomed: c434d112cc, Strands of Time: a24db176c6, Arcane Might: ce8a867f5f, Empowered Manifestation: 6bb8d6d508, Empyric Onslaught: 8dcd5c1866, Noctilith Mantle: c993d3a50d}
