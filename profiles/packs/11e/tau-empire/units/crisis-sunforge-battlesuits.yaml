# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Crisis Sunforge Battlesuits:
    faction: T’au Empire
    points: 125
    keywords: [battlesuit, crisis, crisis sunforge battlesuits, fly, sunforge, t'au empire, vehicle, walker]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 7+
    models:
    - name: Crisis Sunforge Shas’ui
      count: 2
      abilities: [invulnerable 4+]
      weapons: [Battlesuit fists, 2x Fusion blaster]
    - name: Crisis Sunforge Shas’vre
      abilities: [invulnerable 4+]
      weapons: [2x Fusion blaster, Battlesuit fists]
    rules:
      Sunforge: ['reroll wounds: ranged and monster/vehicle', 'reroll damage: ranged and monster/vehicle']
    options:
    - model: [Crisis Sunforge Shas’vre]
      with:
      - {rules: {Shield Drone: {source: wargear, bearer: [+1 wounds]}}}
      limits:
      - {of: [Shield Drone], up_to: 1, per: 1}
    - model: [Crisis Sunforge Shas’vre]
      with:
      - [Twin pulse carbine]
      limits:
      - {of: [Twin pulse carbine], up_to: 1, per: 1}
    - model: [Crisis Sunforge Shas’ui]
      with:
      - {rules: {Shield Drone: {source: wargear, bearer: [+1 wounds]}}}
      limits:
      - {of: [Shield Drone], up_to: 1, per: 1}
    - model: [Crisis Sunforge Shas’ui]
      with:
      - [Twin pulse carbine]
      limits:
      - {of: [Twin pulse carbine], up_to: 1, per: 1}
weapons:
  Battlesuit fists: {range: melee, A: 3, WS: 5+, S: 5, AP: 0, D: 1}
  Fusion blaster: {range: 12, A: 1, BS: 4+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Missile pod: {range: 30, A: 2, BS: 5+, S: 7, AP: -1, D: 2}
  Twin pulse carbine: {range: 20, A: 2, BS: 5+, S: 5, AP: 0, D: 1, abilities: [assault, twin-linked]}
pack:
  faction_keywords: [T’au Empire]
  wargear:
    Gun Drone: {weapons: [Twin pulse carbine]}
    Missile Drone: {weapons: [Missile pod]}
    Marker drone: {}
    Shield Drone: {rules: {Shield Drone: {bearer: [+1 wounds]}}}
  surcharges: {from_copy: 3, later: 10}
  digests: {Sunforge: 54f412fba7, Marker Drone: 033b3b28a3, Gun Drone: e7f73a7a19, Shield Drone: 372eae5ca9, (models): 8e0af5c64c, (options): 591a0b49cb}
