# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Kindred Sorcery (Imbued Manifestation): ['+6 range: ranged and psychic and own thousand sons and if chosen']
  Kindred Sorcery (Psychic Maelstrom): ['+1 to wound: psychic and own thousand sons and if chosen']
  Kindred Sorcery (Wrath of the Immaterium): ['devastating wounds: psychic and own thousand sons and if chosen']
  Devastating Sorcery:
    source: stratagem
    cp: 2
    for: thousand sons and psyker
    unit: ['+9 range: ranged and psychic', 'reroll hits: ranged and psychic', 'reroll wounds: ranged and psychic']
  Psychic Dominion:
    source: stratagem
    cp: 1
    for: thousand sons
    unit: ['feel no pain 4+: psychic']
    enemy: ['hazardous: psychic']
  Destined by Fate:
    source: stratagem
    cp: 1
    for: thousand sons and psyker
    unit: ['first failed save does 0 damage: own psyker']
pack:
  name: Grand Coven
  enhancements:
    Lord of Forbidden Lore: {points: 20, for: thousand sons}
    Incandaeum: {points: 15, for: exalted sorcerer}
    Umbralefic Crystal: {points: 20, for: thousand sons}
    Eldritch Vortex of E’Taph:
      points: 35
      for: thousand sons
      rules:
        Eldritch Vortex of E'Taph:
          bearer: ['+1 strength: psychic', '+1 damage: psychic']
  digests: {Kindred Sorcery: 04117e914b, Devastating Sorcery: 38dfd01062, Psychic Dominion: 9a6a5cbee7, Destined by Fate: 587e9b5d11, Desecration of Worlds: 97ed2aa01e, Arcane Focus: 9dd92db7f4, Egotistical Power: 828357d734, Lord of Forbidden Lore: af3c8fa340, Incandaeum: a0d03ef54f, Umbralefic Crystal: 53699c088c, Eldritch Vortex of E’Taph: c2eafe03e9}
