# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Sagittarum Custodians Sodality:
    faction: Adeptus Custodes
    points: 185
    keywords: [adeptus custodes, imperium, infantry, sagittarum custodians sodality, trusted sentinel]
    toughness: 7
    save: 2+
    wounds: 5
    leadership: 5+
    models:
    - name: Sagittarum Custodian
      count: 3
      abilities: [invulnerable 4+]
      weapons: [Adrastus bolt caliver, Misericordia]
    rules:
      Disintegration Beams: ['devastating wounds: ranged and non-overwatch and if used']
      Saturation Volleys:
        enemy: ['-1 to hit: non-own unit monster/own unit vehicle']
weapons:
  Adrastus bolt caliver: {range: 36, A: 3, BS: 2+, S: 7, AP: -2, D: 2, abilities: [sustained hits 1]}
  Misericordia: {range: melee, A: 4, WS: 2+, S: 6, AP: -2, D: 1}
pack:
  faction_keywords: [Adeptus Custodes]
  aliases: [Sagittarum Custodians]
