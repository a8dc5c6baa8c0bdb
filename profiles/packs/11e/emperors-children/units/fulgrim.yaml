# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Fulgrim:
    faction: Emperor’s Children
    points: 340
    keywords: [chaos, character, daemon, emperor's children, epic hero, fly, fulgrim, mobile, monster, primarch, slaanesh]
    toughness: 11
    save: 2+
    wounds: 16
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Malefic lash, Serpentine tail, Daemonic blades]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Daemonic Poisons:
        unit: ['D3 mortal wounds on 4+: if the target is poisoned']
      Daemon Primarch of Slaanesh (Beguiling Form):
        free_choice: unit
        bearer: ['-1 to be hit: if chosen']
      Daemon Primarch of Slaanesh (Daemonic Speed):
        free_choice: unit
        bearer: ['fights first: if chosen']
      Damaged: [damaged 6]
weapons:
  Daemonic blades:
    modes:
      sweep: {range: melee, A: 12, WS: 2+, S: 8, AP: -2, D: 2, abilities: [sustained hits 1]}
      strike: {range: melee, A: 6, WS: 2+, S: 14, AP: -3, D: D6+1, abilities: [sustained hits 1]}
  Malefic lash: {range: 12, A: 6, BS: 2+, S: 8, AP: -2, D: 2, abilities: [sustained hits 1]}
  Serpentine tail: {range: melee, A: 6, WS: 2+, S: 6, AP: -1, D: 1, abilities: [extra attacks]}
pack:
  faction_keywords: [Emperor’s Children]
  digests: {Daemonic Poisons: 7b4015cd0d, Daemon Primarch of Slaanesh: d6e0fb5d79, Supreme Commander: 35f9af666c, Damaged: cafdb94a26, (models): 6ada3f1942, (options): 1d66fe66e8}
