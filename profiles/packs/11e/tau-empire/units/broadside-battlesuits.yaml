# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Broadside Battlesuits:
    faction: T’au Empire
    points: 75
    keywords: [battlesuit, broadside, broadside battlesuits, t'au empire, vehicle, walker]
    toughness: 6
    save: 2+
    wounds: 8
    leadership: 7+
    models:
    - name: Broadside Shas’ui
      count: 0
      weapons: [Crushing bulk, Heavy rail rifle]
    - name: Broadside Shas’vre
      weapons: [Crushing bulk, Heavy rail rifle]
    rules:
      Advanced Armour: ['feel no pain 4+: mortal wounds']
    sizes:
    - {models: [0, 1], points: 75}
    - {models: [1, 1], points: 150}
    - {models: [2, 1], points: 255}
    options:
    - with:
      - [Twin pulse carbine]
      - [Missile pod]
      - {rules: {Shield Drone: {source: wargear, bearer: [+1 wounds]}}}
    - with:
      - [Twin pulse carbine]
      - [Missile pod]
      - {rules: {Shield Drone: {source: wargear, bearer: [+1 wounds]}}}
    - replace: [Heavy rail rifle]
      with:
      - {weapons: [High-yield missile pods], points: 5}
    - with:
      - [Seeker missile]
      - [Twin plasma rifle]
      - [Twin smart missile system]
      - {rules: {Weapon Support System: {source: wargear, bearer: ['ignore hit roll modifiers: ranged']}}}
      - [Seeker missile, Twin plasma rifle]
      - [Seeker missile, Twin smart missile system]
      - {weapons: [Seeker missile], rules: {Weapon Support System: {source: wargear, bearer: ['ignore hit roll modifiers: ranged']}}}
      - {weapons: [Twin plasma rifle], rules: {Weapon Support System: {source: wargear, bearer: ['ignore hit roll modifiers: ranged']}}}
      - {weapons: [Twin smart missile system], rules: {Weapon Support System: {source: wargear, bearer: ['ignore hit roll modifiers: ranged']}}}
weapons:
  Crushing bulk: {range: melee, A: 3, WS: 5+, S: 6, AP: 0, D: 1}
  Heavy rail rifle: {range: 60, A: 2, BS: 4+, S: 12, AP: -4, D: D6+1, abilities: [devastating wounds, heavy]}
  High-yield missile pods: {range: 30, A: 6, BS: 4+, S: 7, AP: -1, D: 2, abilities: [twin-linked]}
  Missile pod: {range: 30, A: 2, BS: 5+, S: 7, AP: -1, D: 2}
  Seeker missile: {range: 48, A: 1, BS: 4+, S: 14, AP: -3, D: D6+1, abilities: [one shot]}
  Twin plasma rifle: {range: 18, A: 1, BS: 4+, S: 8, AP: -3, D: 3, abilities: [twin-linked]}
  Twin pulse carbine: {range: 20, A: 2, BS: 5+, S: 5, AP: 0, D: 1, abilities: [assault, twin-linked]}
  Twin smart missile system: {range: 30, A: 4, BS: 4+, S: 5, AP: 0, D: 1, abilities: [indirect fire, twin-linked]}
pack:
  faction_keywords: [T’au Empire]
  wargear:
    Gun Drone: {weapons: [Twin pulse carbine]}
    Missile Drone: {weapons: [Missile pod]}
    Marker drone: {}
    Weapon Support System: {rules: {Weapon Support System: {bearer: ['ignore hit roll modifiers: ranged']}}}
    Shield Drone: {rules: {Shield Drone: {bearer: [+1 wounds]}}}
  surcharges: {from_copy: 3, later: 20}
  digests: {Advanced Armour: 5adfa12a4c, Weapon Support System: a33638c2d5, Missile Drone: e7f73a7a19, Marker Drone: 033b3b28a3, Gun Drone: e7f73a7a19, Shield Drone: 372eae5ca9, (models): 1db74c34c8, (options): 2339b5f5a4}
