# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Venatari Custodians:
    faction: Adeptus Custodes
    points: 165
    keywords: [adeptus custodes, fly, imperium, infantry, jump pack, venatari custodians]
    toughness: 6
    save: 2+
    wounds: 3
    leadership: 6+
    models:
    - name: Venatari Custodian
      count: 3
      abilities: [invulnerable 4+]
      weapons: [Venatari lance]
    sizes:
    - {models: [3], points: 165}
    - {models: [6], points: 330}
    options:
    - replace: [Venatari lance]
      with:
      - {weapons: [Kinetic destroyer], rules: {Tarsis buckler: {source: wargear, bearer: [wounds 4]}}}
weapons:
  Kinetic destroyer: {range: 12, A: 2, BS: 2+, S: 6, AP: -1, D: 1, abilities: [pistol, sustained hits 1]}
  Venatari lance:
    modes:
      ranged: {range: 24, A: 2, BS: 2+, S: 4, AP: -1, D: 2, abilities: [assault]}
      melee: {range: melee, A: 5, WS: 2+, S: 7, AP: -2, D: 2, abilities: [lance]}
pack:
  faction_keywords: [Adeptus Custodes]
  wargear:
    Tarsis buckler: {rules: {Tarsis buckler: {bearer: [wounds 4]}}}
  digests: {Strike from the Skies: 02f699861e, Swooping Dive: 4453257f3d, Jump Packs: 80447b975a, Tarsis buckler: 558cfdc9e7, (models): 602f65f12a, (options): 9edcaf5785}
