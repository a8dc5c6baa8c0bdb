# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Flesh Hounds:
    faction: Chaos Daemons
    points: 80
    keywords: [beast, chaos, daemon, flesh hounds, khorne, legiones daemonica, shadow legion]
    toughness: 4
    wounds: 2
    leadership: 7+
    models:
    - name: Flesh Hound
      count: 4
      abilities: [invulnerable 5+]
      weapons: [Gore-drenched fangs]
    - name: Gore Hound
      abilities: [invulnerable 5+]
      weapons: [Burning roar, Gore-drenched fangs]
    rules:
      Collar of Khorne:
        source: wargear
        bearer: ['feel no pain 3+: psychic']
    sizes:
    - {models: [4, 1], points: 80}
    - {models: [9, 1], points: 150}
weapons:
  Burning roar: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Gore-drenched fangs: {range: melee, A: 3, WS: 3+, S: 5, AP: -1, D: 1}
pack:
  faction_keywords: [Legiones Daemonica]
  wargear:
    Collar of Khorne: {rules: {Collar of Khorne: {bearer: ['feel no pain 3+: psychic']}}}
  digests: {Hunters from the Warp: 34c1936f3e, Collar of Khorne: 546861e76a, (models): b03ed66300, (options): 6c47e77be7}
