# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Heldrake:
    faction: Thousand Sons
    points: 215
    keywords: [aircraft, chaos, daemon, fly, heldrake, thousand sons, tzeentch, vehicle]
    toughness: 9
    save: 3+
    wounds: 12
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Heldrake claws, Hades autocannon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Flame-wreathed:
        friendly: ['ignores cover: if the target is marked']
      Damaged:
        bearer: [damaged 4]
      Hover: [can hover]
    options:
    - replace: [Hades autocannon]
      with:
      - [Baleflamer]
weapons:
  Baleflamer: {range: 12, A: D6+3, S: 6, AP: -2, D: 2, abilities: [ignores cover, torrent]}
  Hades autocannon: {range: 36, A: 6, BS: 3+, S: 8, AP: -2, D: 2}
  Heldrake claws: {range: melee, A: 5, WS: 3+, S: 7, AP: -1, D: 2, abilities: [anti-fly 2+, devastating wounds]}
pack:
  faction_keywords: [Thousand Sons]
  without: [Cabal of Sorcerers]
  digests: {Flame-wreathed: f4e1cae7e2, Damaged: e89ea3e0d8, (models): a5535ba178, (options): 45414f5ec4}
