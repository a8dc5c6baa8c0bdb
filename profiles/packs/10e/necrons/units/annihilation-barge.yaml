# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Annihilation Barge:
    faction: Necrons
    points: 105
    keywords: [annihilation barge, fly, necrons, vehicle]
    toughness: 8
    save: 3+
    wounds: 9
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Armoured bulk, Gauss cannon, Twin tesla destructor]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Malevolent Arcing: ['D3 mortal wounds on 5+ afterwards: ranged and non-overwatch and weapon twin tesla destructor']
    options:
    - replace: [Gauss cannon]
      with:
      - [Tesla cannon]
weapons:
  Armoured bulk: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Gauss cannon: {range: 24, A: 3, BS: 3+, S: 5, AP: -2, D: 2, abilities: [lethal hits]}
  Tesla cannon: {range: 24, A: 4, BS: 3+, S: 6, AP: 0, D: 1, abilities: [sustained hits 2]}
  Twin tesla destructor: {range: 36, A: 6, BS: 3+, S: 8, AP: 0, D: 2, abilities: [sustained hits 2, twin-linked]}
pack:
  faction_keywords: [Necrons]
  digests: {Malevolent Arcing: 5dfbb849d1, (models): c9f7aff3c7, (options): 9474fed168}
