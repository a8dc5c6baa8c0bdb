# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Infractors:
    faction: Emperor’s Children
    points: 95
    keywords: [battleline, chaos, emperor's children, grenades, infantry, infractors, slaanesh]
    toughness: 5
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Infractor
      count: 4
      weapons: [Bolt pistol, Duelling sabre]
    - name: Obsessionist
      weapons: [Bolt pistol, Power sword]
    rules:
      Excessive Assault: ['reroll wounds of 1: melee', 'reroll wounds: melee and if the target is on an objective']
    sizes:
    - {models: [4, 1], points: 95}
    - {models: [9, 1], points: 175}
    options:
    - model: [Obsessionist]
      replace: [Bolt pistol]
      with:
      - [Plasma pistol]
    - model: [Obsessionist]
      replace: [Power sword]
      with:
      - [Rapture lash]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Duelling sabre: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1, abilities: [precision]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power sword: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1, abilities: [precision]}
  Rapture lash: {range: melee, A: 6, WS: 3+, S: 4, AP: -1, D: 1, abilities: [precision]}
pack:
  faction_keywords: [Emperor’s Children]
  wargear:
    Icon of Excess: {}
  digests: {Excessive Assault: f87909c0e0, Icon of Excess: 31112fbf24, (models): 1ff08a4054, (options): d55860fdc0}
