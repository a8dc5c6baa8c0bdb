# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Warlord Titan:
    faction: Adeptus Titanicus
    points: 3500
    keywords: [adeptus titanicus, imperium, titanic, towering, vehicle, walker, warlord titan]
    toughness: 16
    save: 2+
    wounds: 100
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [2x Apocalypse launcher, 2x Ardex-defensor lascannon, 2x Ardex-defensor mauler, Macro gatling blaster, Arioch power claw, Warlord feet]
    rules:
      Deadly Demise 2D6+6:
        bearer: [deadly demise 2D6+6]
      Damaged:
        bearer: [damaged 33]
    options:
    - replace: [Apocalypse launcher, Apocalypse launcher]
      with:
      - [2x Laser blaster]
    - replace: [Macro gatling blaster]
      with:
      - [Arioch power claw]
      - [Belicosa volcano cannon]
      - [Mori quake cannon]
      - [Sunfury plasma annihilator]
    - replace: [Arioch power claw]
      with:
      - [Belicosa volcano cannon]
      - [Macro gatling blaster]
      - [Mori quake cannon]
      - [Sunfury plasma annihilator]
weapons:
  Apocalypse launcher: {range: 200, A: 20, BS: 3+, S: 8, AP: -2, D: 2, abilities: [indirect fire, blast]}
  Ardex-defensor lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1}
  Ardex-defensor mauler: {range: 36, A: 6, BS: 3+, S: 6, AP: -2, D: 2}
  Arioch power claw:
    modes:
      ranged: {range: 48, A: 20, BS: 3+, S: 6, AP: -1, D: 2, abilities: [sustained hits 1]}
      sweep: {range: melee, A: 12, WS: 4+, S: 12, AP: -3, D: 8}
      strike: {range: melee, A: 6, WS: 4+, S: 20, AP: -4, D: 24}
  Belicosa volcano cannon: {range: 120, A: D3+3, BS: 3+, S: 32, AP: -5, D: 18, abilities: [blast]}
  Laser blaster: {range: 72, A: 6, BS: 3+, S: 16, AP: -4, D: D6+3, abilities: [blast]}
  Macro gatling blaster: {range: 100, A: 30, BS: 3+, S: 9, AP: -2, D: 3, abilities: [sustained hits 1]}
  Mori quake cannon: {range: 280, A: 3D6, BS: 3+, S: 16, AP: -4, D: 6, abilities: [ignores cover, blast]}
  Sunfury plasma annihilator:
    modes:
      standard: {range: 72, A: 2D6+6, BS: 3+, S: 10, AP: -3, D: 5, abilities: [blast]}
      supercharge: {range: 72, A: 2D6+6, BS: 3+, S: 12, AP: -3, D: 8, abilities: [hazardous, blast]}
  Warlord feet: {range: melee, A: 6, WS: 4+, S: 12, AP: -2, D: 4}
pack:
  faction_keywords: [Adeptus Titanicus]
  digests: {Striding Colossus: 63aa8e7c18, Wrath of the Omnissiah: 8e8a897821, Damaged: 497d0fea87, (models): 30c1a8d090, (options): d494d59842}
