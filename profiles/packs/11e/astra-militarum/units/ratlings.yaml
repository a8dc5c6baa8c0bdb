# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ratlings:
    faction: Astra Militarum
    points: 60
    keywords: [astra militarum, imperium, infantry, ratlings]
    toughness: 2
    save: 6+
    wounds: 1
    leadership: 8+
    models:
    - name: Ratling Sniper
      count: 5
      weapons: [Sniper rifle, Close combat weapon]
    rules:
      Stealth:
        bearer: [stealth]
    sizes:
    - {models: [5], points: 60}
    - {models: [10], points: 100}
    options:
    - replace: [Sniper rifle]
      with:
      - [Tankstopper rifle]
      per: 10
    - with:
      - {rules: {Ratling Battlemutt: {source: wargear, unit: ['lethal hits: ranged and if used']}}}
      per: 10
    - with:
      - {rules: {Demolition Gear: {source: wargear, unit: [gains keyword grenades]}}}
      per: 10
weapons:
  Close combat weapon: {range: melee, A: 1, WS: 5+, S: 2, AP: 0, D: 1}
  Sniper rifle: {range: 36, A: 1, BS: 3+, S: 4, AP: -2, D: 2, abilities: [heavy, precision]}
  Tankstopper rifle: {range: 36, A: 1, BS: 3+, S: 9, AP: -3, D: D6, abilities: [heavy]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  wargear:
    Demolition gear: {rules: {Demolition Gear: [gains keyword grenades]}}
    Ratling Battlemutt: {rules: {Ratling Battlemutt: ['lethal hits: ranged and if used']}}
  digests: {Shoot Sharp and Scarper: 266c04b8e7, Ratling Battlemutt: 2ed66951f3, Demolition Gear: bff5be48e4, (models): 086c170f62, (options): 2a3051ea26}
