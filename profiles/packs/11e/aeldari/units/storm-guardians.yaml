# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Storm Guardians:
    faction: Aeldari
    points: 100
    keywords: [aeldari, asuryani, battleline, grenades, guardians, infantry, storm guardians, ynnari]
    toughness: 3
    save: 4+
    leadership: 7+
    models:
    - name: Storm Guardian
      count: 10
      wounds: 1
      weapons: [Close combat weapon, Shuriken pistol]
    - name: Serpent’s Scale Platform
      wounds: 2
      weapons: [Close combat weapon]
      rules:
        Serpent shield:
          source: wargear
          unit: [invulnerable 5+]
    options:
    - model: [Storm Guardian]
      replace: [Close combat weapon]
      with:
      - [Power sword]
      up_to: 2
      limits:
      - {of: [Power sword], up_to: 2}
    - model: [Storm Guardian]
      replace: [Shuriken pistol]
      with:
      - [Fusion gun]
      - [Flamer]
      up_to: 4
      limits:
      - {of: [Fusion gun], up_to: 2}
      - {of: [Flamer], up_to: 2}
weapons:
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 1}
  Flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [assault, ignores cover, torrent]}
  Fusion gun: {range: 12, A: 1, BS: 3+, S: 8, AP: -4, D: D6, abilities: [assault, melta 2]}
  Power sword: {range: melee, A: 2, WS: 3+, S: 4, AP: -2, D: 1}
  Shuriken pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, pistol]}
pack:
  faction_keywords: [Asuryani]
  wargear:
    Serpent shield: {rules: {Serpent shield: [invulnerable 5+]}}
    Guardian combat weapon: {}
  digests: {Stormblades: 3e9bcafd2e, Crewed Platform: c57b65251e, Serpent shield: 3757bfca1e, (models): 8b13af4b97, (options): dd5424d796}
