# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Commander in Enforcer Battlesuit:
    faction: T’au Empire
    points: 80
    keywords: [battlesuit, character, commander in enforcer battlesuit, fly, t'au empire, vehicle, walker]
    toughness: 5
    save: 2+
    wounds: 6
    leadership: 7+
    weapons: [Burst cannon, Battlesuit fists]
    rules:
      Enforcer Commander:
        leading: ['-1 ap taken: ranged']
    options:
    - with:
      - [Twin pulse carbine]
      - {rules: {Shield Drone: {source: wargear, bearer: [+1 wounds]}}}
    - with:
      - [Twin pulse carbine]
      - {rules: {Shield Drone: {source: wargear, bearer: [+1 wounds]}}}
    - replace: [Burst cannon]
      with:
      - [Airbursting fragmentation projector]
      - [Cyclic ion blaster]
      - [Fusion blaster]
      - [Missile pod]
      - [Plasma rifle]
      - {rules: {Shield Generator: {source: wargear, bearer: [invulnerable 4+]}}}
      - [T’au flamer]
      - {rules: {Weapon Support System: {source: wargear, bearer: ['ignore hit roll modifiers: ranged']}}}
      limits:
      - {of: [Airbursting fragmentation projector], up_to: 1}
      - {of: [Cyclic ion blaster], up_to: 1}
      - {of: [Shield Generator], up_to: 1}
      - {of: [Weapon Support System], up_to: 1}
    - with:
      - [Airbursting fragmentation projector]
      - [Burst cannon]
      - [Cyclic ion blaster]
      - [Fusion blaster]
      - [Missile pod]
      - [Plasma rifle]
      - {rules: {Shield Generator: {source: wargear, bearer: [invulnerable 4+]}}}
      - [T’au flamer]
      - {rules: {Weapon Support System: {source: wargear, bearer: ['ignore hit roll modifiers: ranged']}}}
      limits:
      - {of: [Airbursting fragmentation projector], up_to: 1}
      - {of: [Cyclic ion blaster], up_to: 1}
      - {of: [Shield Generator], up_to: 1}
      - {of: [Weapon Support System], up_to: 1}
    - with:
      - [Airbursting fragmentation projector]
      - [Burst cannon]
      - [Cyclic ion blaster]
      - [Fusion blaster]
      - [Missile pod]
      - [Plasma rifle]
      - {rules: {Shield Generator: {source: wargear, bearer: [invulnerable 4+]}}}
      - [T’au flamer]
      - {rules: {Weapon Support System: {source: wargear, bearer: ['ignore hit roll modifiers: ranged']}}}
      limits:
      - {of: [Airbursting fragmentation projector], up_to: 1}
      - {of: [Cyclic ion blaster], up_to: 1}
      - {of: [Shield Generator], up_to: 1}
      - {of: [Weapon Support System], up_to: 1}
    - with:
      - [Airbursting fragmentation projector]
      - [Burst cannon]
      - [Cyclic ion blaster]
      - [Fusion blaster]
      - [Missile pod]
      - [Plasma rifle]
      - {rules: {Shield Generator: {source: wargear, bearer: [invulnerable 4+]}}}
      - [T’au flamer]
      - {rules: {Weapon Support System: {source: wargear, bearer: ['ignore hit roll modifiers: ranged']}}}
      limits:
      - {of: [Airbursting fragmentation projector], up_to: 1}
      - {of: [Cyclic ion blaster], up_to: 1}
      - {of: [Shield Generator], up_to: 1}
      - {of: [Weapon Support System], up_to: 1}
    can_lead: [Crisis Sunforge Battlesuits, Crisis Fireknife Battlesuits, Crisis Starscythe Battlesuits]
weapons:
  Airbursting fragmentation projector: {range: 24, A: D6, BS: 3+, S: 3, AP: 0, D: 1, abilities: [blast, indirect fire]}
  Battlesuit fists: {range: melee, A: 3, WS: 4+, S: 5, AP: 0, D: 1}
  Burst cannon: {range: 18, A: 4, BS: 3+, S: 5, AP: 0, D: 1}
  Cyclic ion blaster:
    modes:
      standard: {range: 18, A: 3, BS: 3+, S: 7, AP: -1, D: 1}
      overcharge: {range: 18, A: 3, BS: 3+, S: 8, AP: -2, D: 2, abilities: [hazardous]}
  Fusion blaster: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Missile pod: {range: 30, A: 2, BS: 3+, S: 7, AP: -1, D: 2}
  Plasma rifle: {range: 18, A: 1, BS: 3+, S: 8, AP: -3, D: 3}
  T’au flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Twin pulse carbine: {range: 20, A: 2, BS: 5+, S: 5, AP: 0, D: 1, abilities: [assault, twin-linked]}
pack:
  faction_keywords: [T’au Empire]
  wargear:
    Battlesuit Support System: {}
    Shield Generator: {rules: {Shield Generator: {bearer: [invulnerable 4+]}}}
    Weapon Support System: {rules: {Weapon Support System: {bearer: ['ignore hit roll modifiers: ranged']}}}
    Gun Drone: {weapons: [Twin pulse carbine]}
    Marker Drone: {}
    Shield Drone: {rules: {Shield Drone: {bearer: [+1 wounds]}}}
  digests: {Enforcer Commander: bfd95bbc11, Battlesuit Support System: 33cc701385, Shield Generator: d7b3d403df, Weapon Support System: a33638c2d5, Gun Drone: e7f73a7a19, Marker Drone: 033b3b28a3, Shield Drone: 372eae5ca9, (models): a48653e31a, (options): 9135272d7b, (attachments): d46a84db61}
