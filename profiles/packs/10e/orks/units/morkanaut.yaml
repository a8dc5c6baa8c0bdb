# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Morkanaut:
    faction: Orks
    points: 280
    keywords: [morkanaut, orks, titanic, towering, transport, vehicle, walker]
    toughness: 12
    save: 3+
    wounds: 20
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Kustom mega-blasta, Kustom mega-zappa, 2x Rokkit launcha, 2x Twin big shoota, Klaw of Mork]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Big an’ Shooty:
        bearer: ['+1 to hit: ranged and own unit waaagh', '+1 to hit: ranged and non-own unit waaagh and if the waaagh is on']
      Damaged:
        bearer: [damaged 7]
weapons:
  Klaw of Mork:
    modes:
      sweep: {range: melee, A: 12, WS: 3+, S: 8, AP: -1, D: 2}
      strike: {range: melee, A: 4, WS: 3+, S: 18, AP: -3, D: 6}
  Kustom mega-blasta: {range: 24, A: 3, BS: 5+, S: 9, AP: -2, D: D6, abilities: [hazardous]}
  Kustom mega-zappa: {range: 36, A: D6+3, BS: 5+, S: 10, AP: -2, D: D6, abilities: [blast, hazardous]}
  Rokkit launcha: {range: 24, A: D3, BS: 5+, S: 9, AP: -2, D: 3, abilities: [blast]}
  Twin big shoota: {range: 36, A: 3, BS: 5+, S: 5, AP: 0, D: 1, abilities: [twin-linked, rapid fire 2]}
pack:
  faction_keywords: [Orks]
  digests: {Clankin’ Forward: 910bc176d6, Big an’ Shooty: ef966ad1ca, Damaged: be05f993e2, (models): 2b7a425883, (options): 046b0a9d4b}
