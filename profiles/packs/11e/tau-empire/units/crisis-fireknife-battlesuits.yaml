# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Crisis Fireknife Battlesuits:
    faction: T’au Empire
    points: 115
    keywords: [battlesuit, crisis, crisis fireknife battlesuits, fireknife, fly, t'au empire, vehicle, walker]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 7+
    models:
    - name: Crisis Fireknife Shas’ui
      count: 2
      weapons: [Battlesuit fists, Missile pod, Plasma rifle]
    - name: Crisis Fireknife Shas’vre
      weapons: [Plasma rifle, Missile pod, Battlesuit fists]
    rules:
      Fireknife: ['reroll hits of 1: ranged', 'reroll hits: ranged and non-enemy below full']
      Weapon Support Systems: ['ignore hit roll modifiers: ranged']
    options:
    - model: [Crisis Fireknife Shas’vre]
      replace: [Plasma rifle]
      with:
      - {weapons: [Missile pod], points: 5}
    - model: [Crisis Fireknife Shas’vre]
      replace: [Missile pod]
      with:
      - {weapons: [Plasma rifle], points: -5}
    - model: [Crisis Fireknife Shas’ui]
      with:
      - {rules: {Shield Drone: {source: wargear, bearer: [+1 wounds]}}}
      limits:
      - {of: [Shield Drone], up_to: 1, per: 1}
    - model: [Crisis Fireknife Shas’ui]
      with:
      - [Twin pulse carbine]
      limits:
      - {of: [Twin pulse carbine], up_to: 1, per: 1}
    - model: [Crisis Fireknife Shas’vre]
      with:
      - [Twin pulse carbine]
      limits:
      - {of: [Twin pulse carbine], up_to: 1, per: 1}
    - model: [Crisis Fireknife Shas’vre]
      with:
      - {rules: {Shield Drone: {source: wargear, bearer: [+1 wounds]}}}
      limits:
      - {of: [Shield Drone], up_to: 1, per: 1}
    - model: [Crisis Fireknife Shas’ui]
      replace: [Plasma rifle]
      with:
      - {weapons: [Missile pod], points: 5}
    - model: [Crisis Fireknife Shas’ui]
      replace: [Missile pod]
      with:
      - {weapons: [Plasma rifle], points: -5}
weapons:
  Battlesuit fists: {range: melee, A: 3, WS: 5+, S: 5, AP: 0, D: 1}
  Drone missile pod: {range: 30, A: 2, BS: 5+, S: 7, AP: -1, D: 2}
  Missile pod: {range: 30, A: 2, BS: 4+, S: 7, AP: -1, D: 2}
  Plasma rifle: {range: 18, A: 1, BS: 4+, S: 8, AP: -3, D: 3}
  Twin pulse carbine: {range: 20, A: 2, BS: 5+, S: 5, AP: 0, D: 1, abilities: [assault, twin-linked]}
pack:
  faction_keywords: [T’au Empire]
  wargear:
    Gun Drone: {weapons: [Twin pulse carbine]}
    Missile Drone: {weapons: [Drone missile pod]}
    Marker drone: {}
    weapon support system: {}
    Shield Drone: {rules: {Shield Drone: {bearer: [+1 wounds]}}}
  surcharges: {from_copy: 3, later: 10}
  digests: {Fireknife: b62a32c697, Weapon Support Systems: 2de0ac9e46, Marker Drone: 033b3b28a3, Gun Drone: e7f73a7a19, Shield Drone: 372eae5ca9, (models): c15a086204, (options): e06e2b95d0}
