# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Aquilon Custodians:
    faction: Adeptus Custodes
    points: 195
    keywords: [adeptus custodes, aquilon custodians, imperium, infantry, terminator]
    toughness: 7
    save: 2+
    wounds: 4
    leadership: 6+
    models:
    - name: Aquilon Custodian
      count: 3
      abilities: [invulnerable 4+]
      weapons: [Solerite power gauntlet, Lastrum storm bolter]
    rules:
      Heavy Assault Infantry: ['reroll wounds of 1: ranged and if the target is the closest']
    sizes:
    - {models: [3], points: 195}
    - {models: [6], points: 390}
    options:
    - replace: [Lastrum storm bolter]
      with:
      - [Infernus firepike]
      - [Twin adrathic destructor]
    - replace: [Solerite power gauntlet]
      with:
      - [Solerite power talon]
weapons:
  Infernus firepike: {range: 12, A: D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Lastrum storm bolter: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Solerite power gauntlet: {range: melee, A: 5, WS: 2+, S: 8, AP: -2, D: 2}
  Solerite power talon: {range: melee, A: 7, WS: 2+, S: 7, AP: -2, D: 1}
  Twin adrathic destructor: {range: 18, A: 1, BS: 2+, S: 6, AP: -2, D: 3, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Custodes]
  digests: {Heavy Assault Infantry: 2d715bf038, From Golden Light: f31ef8f0f1, Lions of the Emperor: c5fcdef524, (models): 59a3db32f4, (options): d72839d817}
