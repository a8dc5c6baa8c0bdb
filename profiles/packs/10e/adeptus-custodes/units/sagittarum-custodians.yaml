# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Sagittarum Custodians:
    faction: Adeptus Custodes
    points: 225
    keywords: [adeptus custodes, imperium, infantry, sagittarum custodians]
    toughness: 6
    save: 2+
    wounds: 3
    leadership: 6+
    models:
    - name: Sagittarum Custodian
      count: 5
      abilities: [invulnerable 4+]
      weapons: [Adrastus bolt caliver, Misericordia]
    rules:
      Saturation Volleys:
        enemy: ['-1 to hit: non-own unit monster/own unit vehicle']
      Disintegration Beams: ['devastating wounds: ranged and if used']
weapons:
  Adrastus bolt caliver: {range: 36, A: 3, BS: 2+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Misericordia: {range: melee, A: 4, WS: 2+, S: 5, AP: -2, D: 1}
pack:
  faction_keywords: [Adeptus Custodes]
  digests: {Saturation Volleys: d5a9553f2e, Disintegration Beams: efd070b7a3, Custodian Guard: 0c09ff2441, (models): '4566874653', (options): 793f4b59a8}
