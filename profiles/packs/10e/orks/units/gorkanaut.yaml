# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Gorkanaut:
    faction: Orks
    points: 265
    keywords: [gorkanaut, orks, titanic, towering, transport, vehicle, walker]
    toughness: 12
    save: 3+
    wounds: 20
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Deffstorm mega-shoota, 2x Rokkit launcha, Skorcha, 2x Twin big shoota, Klaw of Gork]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Big an’ Stompy:
        bearer: ['+1 to hit: melee and own unit waaagh', '+1 to hit: melee and non-own unit waaagh and if the waaagh is on']
      Damaged:
        bearer: [damaged 7]
weapons:
  Deffstorm mega-shoota: {range: 36, A: 20, BS: 5+, S: 6, AP: -1, D: 1, abilities: [rapid fire 10]}
  Klaw of Gork:
    modes:
      sweep: {range: melee, A: 15, WS: 3+, S: 8, AP: -1, D: 2}
      strike: {range: melee, A: 5, WS: 3+, S: 18, AP: -3, D: 6}
  Rokkit launcha: {range: 24, A: D3, BS: 5+, S: 9, AP: -2, D: 3, abilities: [blast]}
  Skorcha: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [torrent, ignores cover]}
  Twin big shoota: {range: 36, A: 3, BS: 5+, S: 5, AP: 0, D: 1, abilities: [twin-linked, rapid fire 2]}
pack:
  faction_keywords: [Orks]
  digests: {Clankin’ Forward: 910bc176d6, Big an’ Stompy: 46c75c152f, Damaged: be05f993e2, (models): 8713a44301, (options): a7f6548afd}
