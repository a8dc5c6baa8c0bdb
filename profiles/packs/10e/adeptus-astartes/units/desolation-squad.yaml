# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Desolation Squad:
    faction: Adeptus Astartes
    points: 200
    keywords: [adeptus astartes, desolation squad, grenades, imperium, infantry, tacticus]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Desolation Marine
      count: 4
      weapons: [Bolt pistol, Castellan launcher, Superfrag rocket launcher, Close combat weapon]
    - name: Desolation Sergeant
      weapons: [Bolt pistol, Castellan launcher, Superfrag rocket launcher, Close combat weapon]
    rules:
      Targeter Optics: ['ignores cover: ranged and stationary']
    options:
    - model: [Desolation Sergeant]
      replace: [Superfrag rocket launcher]
      with:
      - [Vengor launcher]
      limits:
      - {of: [Vengor launcher], up_to: 1}
    - replace: [Superfrag rocket launcher]
      with:
      - [Superkrak rocket launcher]
      all: true
    - model: [Desolation Sergeant]
      replace: [Superkrak rocket launcher]
      with:
      - [Vengor launcher]
      limits:
      - {of: [Vengor launcher], up_to: 1}
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Castellan launcher: {range: 36, A: D3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [indirect fire, blast]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Superfrag rocket launcher: {range: 48, A: D6+1, BS: 4+, S: 5, AP: 0, D: 1, abilities: [heavy, blast]}
  Superkrak rocket launcher: {range: 48, A: 1, BS: 4+, S: 10, AP: -2, D: D6+1, abilities: [heavy]}
  Vengor launcher: {range: 48, A: D6, BS: 2+, S: 7, AP: -1, D: 2, abilities: [indirect fire, blast]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Targeter Optics: cf78d32db0, (models): a9d7bd97bd, (options): 37b8fd0065}
