# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  The Blue Scribes:
    faction: Chaos Daemons
    points: 75
    keywords: [chaos, character, daemon, epic hero, fly, legiones daemonica, mounted, the blue scribes, tzeentch]
    toughness: 4
    save: 6+
    wounds: 6
    leadership: 8+
    abilities: [invulnerable 4+]
    weapons: [Sharp quills]
    rules:
      Lone Operative: [lone operative]
      P'tarix's Sorcerous Syphon:
        enemy: ['-1 to wound: psychic and within 12', '-1 to wound: psychic and non-within 12 and if it is near']
      Xirat'p's Sorcerous Barrages:
        unit: ['1 psychic mortal wound on 2-3 or D3 on 4-5 or D6 on 6: within 6 and if used']
weapons:
  Sharp quills: {range: melee, A: 4, WS: 5+, S: 2, AP: 0, D: 1, abilities: [anti-psyker 2+]}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {P’tarix’s Sorcerous Syphon: 9eef5a2d45, Xirat’p’s Sorcerous Barrages: 181d7d755c, (models): 2d2250b3fb, (options): 984120b539}
