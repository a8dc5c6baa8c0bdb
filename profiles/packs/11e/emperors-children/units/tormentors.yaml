# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Tormentors:
    faction: Emperor’s Children
    points: 85
    keywords: [battleline, chaos, emperor's children, grenades, infantry, slaanesh, tormentors]
    toughness: 5
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Tormentor
      count: 4
      weapons: [Boltgun, Close combat weapon]
    - name: Obsessionist
      weapons: [Bolt pistol, Power sword]
    sizes:
    - {models: [4, 1], points: 85}
    - {models: [9, 1], points: 170}
    options:
    - model: [Obsessionist]
      replace: [Bolt pistol]
      with:
      - [Plasma pistol]
    - model: [Tormentor]
      replace: [Boltgun]
      with:
      - [Meltagun]
      per: 5
      limits:
      - {of: [Meltagun], up_to: 1, per: 5}
    - model: [Tormentor]
      replace: [Boltgun]
      with:
      - [Plasma gun]
      per: 5
      limits:
      - {of: [Plasma gun], up_to: 1, per: 5}
    - model: [Obsessionist]
      replace: [Power sword]
      with:
      - [Rapture lash]
weapons:
  Boltgun: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [precision]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol, precision]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2, precision]}
  Plasma gun:
    modes:
      standard: {range: 24, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [precision, rapid fire 1]}
      supercharge: {range: 24, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, precision, rapid fire 1]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol, precision]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol, precision]}
  Power sword: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
  Rapture lash: {range: melee, A: 6, WS: 3+, S: 4, AP: -1, D: 1}
pack:
  faction_keywords: [Emperor’s Children]
  wargear:
    Icon of Excess: {}
  digests: {Objective Defiled: 3e9bcafd2e, Icon of Excess: 31112fbf24, (models): 69284ebac7, (options): 918d827da3}
