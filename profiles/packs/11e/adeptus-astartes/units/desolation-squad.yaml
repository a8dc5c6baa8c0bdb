# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Desolation Squad:
    faction: Adeptus Astartes
    points: 140
    keywords: [adeptus astartes, desolation squad, explosives, imperium, infantry, tacticus]
    toughness: 5
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Desolation Marine
      count: 4
      weapons: [Bolt Pistol, Castellan Launcher, Ceramite Fists, Superfrag Rocket Launcher]
    - name: Desolation Sergeant
      weapons: [Bolt Pistol, Castellan Launcher, Ceramite Fists, Superfrag Rocket Launcher]
    rules:
      Targeter Optics: ['ignores cover: ranged and non-indirect']
    options:
    - replace: [Superfrag Rocket Launcher]
      with:
      - [Superkrak Rocket Launcher]
      all: true
    - model: [Desolation Sergeant]
      replace: [Superfrag Rocket Launcher]
      with:
      - {weapons: [Vengor Launcher], points: 5}
    - model: [Desolation Sergeant]
      replace: [Superkrak Rocket Launcher]
      with:
      - {weapons: [Vengor Launcher], points: 5}
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Castellan Launcher: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [heavy]}
  Ceramite Fists: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Superfrag Rocket Launcher: {range: 48, A: 4, BS: 3+, S: 5, AP: -1, D: 1, abilities: [blast 1, heavy]}
  Superkrak Rocket Launcher: {range: 48, A: 1, BS: 3+, S: 10, AP: -2, D: D3+3, abilities: [heavy]}
  Vengor Launcher: {range: 48, A: 4, BS: 3+, S: 7, AP: -1, D: 2, abilities: [blast 1, heavy, indirect fire]}
pack:
  faction_keywords: [Adeptus Astartes]
  surcharges: {from_copy: 3, later: 10}
