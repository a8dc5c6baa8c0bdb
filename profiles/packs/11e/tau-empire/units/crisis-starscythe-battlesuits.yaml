# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Crisis Starscythe Battlesuits:
    faction: T’au Empire
    points: 115
    keywords: [battlesuit, crisis, crisis starscythe battlesuits, fly, starscythe, t'au empire, vehicle, walker]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 7+
    models:
    - name: Crisis Starscythe Shas’ui
      count: 2
      weapons: [Burst cannon, T’au flamer, Battlesuit fists]
    - name: Crisis Starscythe Shas’vre
      weapons: [Burst cannon, T’au flamer, Battlesuit fists]
    rules:
      Starscythe: ['+1 ap: ranged and non-monster/vehicle']
    options:
    - model: [Crisis Starscythe Shas’vre]
      with:
      - [Twin pulse carbine]
      limits:
      - {of: [Twin pulse carbine], up_to: 1, per: 1}
    - model: [Crisis Starscythe Shas’vre]
      with:
      - {rules: {Shield Drone: {source: wargear, bearer: [+1 wounds]}}}
      limits:
      - {of: [Shield Drone], up_to: 1, per: 1}
    - model: [Crisis Starscythe Shas’ui]
      replace: [Burst cannon]
      with:
      - {weapons: [T’au flamer], points: 5}
    - model: [Crisis Starscythe Shas’ui]
      replace: [T’au flamer]
      with:
      - {weapons: [Burst cannon], points: -5}
    - model: [Crisis Starscythe Shas’vre]
      replace: [Burst cannon]
      with:
      - {weapons: [T’au flamer], points: 5}
    - model: [Crisis Starscythe Shas’vre]
      replace: [T’au flamer]
      with:
      - {weapons: [Burst cannon], points: -5}
    - model: [Crisis Starscythe Shas’ui]
      with:
      - [Twin pulse carbine]
      limits:
      - {of: [Twin pulse carbine], up_to: 1, per: 1}
    - model: [Crisis Starscythe Shas’ui]
      with:
      - {rules: {Shield Drone: {source: wargear, bearer: [+1 wounds]}}}
      limits:
      - {of: [Shield Drone], up_to: 1, per: 1}
weapons:
  Battlesuit fists: {range: melee, A: 3, WS: 5+, S: 5, AP: 0, D: 1}
  Burst cannon: {range: 18, A: 4, BS: 4+, S: 5, AP: 0, D: 1}
  Missile pod: {range: 30, A: 2, BS: 5+, S: 7, AP: -1, D: 2}
  T’au flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Twin pulse carbine: {range: 20, A: 2, BS: 5+, S: 5, AP: 0, D: 1, abilities: [assault, twin-linked]}
pack:
  faction_keywords: [T’au Empire]
  wargear:
    Gun Drone: {weapons: [Twin pulse carbine]}
    Missile Drone: {weapons: [Missile pod]}
    Marker drone: {}
    battlesuit support system: {}
    Shield Drone: {rules: {Shield Drone: {bearer: [+1 wounds]}}}
  surcharges: {from_copy: 3, later: 10}
  digests: {Starscythe: bf5922c4ce, Battlesuit Support Systems: bbf737b6bc, Marker Drone: 033b3b28a3, Gun Drone: e7f73a7a19, Shield Drone: 372eae5ca9, (models): 20161fcd18, (options): b557b6da8c}
