# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Strike Team:
    faction: T’au Empire
    points: 70
    keywords: [battleline, fire warrior, grenades, infantry, markerlight, strike team, t'au empire]
    toughness: 3
    save: 4+
    wounds: 1
    leadership: 7+
    models:
    - name: Fire Warrior
      count: 9
      weapons: [Pulse pistol, Pulse rifle, Close combat weapon]
    - name: Fire Warrior Shas’ui
      weapons: [Pulse pistol, Pulse rifle, Close combat weapon, Support turret]
    rules:
      Suppression Volley:
        enemy: ['-1 to hit: own unit infantry']
    options:
    - model: [Fire Warrior]
      replace: [Pulse rifle]
      with:
      - [Pulse carbine]
    - model: [Fire Warrior Shas’ui]
      with:
      - {rules: {Guardian Drone: {source: wargear, unit: ['-1 to be wounded: ranged']}}}
      - [Twin pulse carbine]
      - {rules: {Shield Drone: {source: wargear, bearer: [+1 wounds]}}}
    - model: [Fire Warrior Shas’ui]
      with:
      - {rules: {Guardian Drone: {source: wargear, unit: ['-1 to be wounded: ranged']}}}
      - [Twin pulse carbine]
      - {rules: {Shield Drone: {source: wargear, bearer: [+1 wounds]}}}
weapons:
  Close combat weapon: {range: melee, A: 1, WS: 5+, S: 3, AP: 0, D: 1}
  Pulse carbine: {range: 20, A: 2, BS: 4+, S: 5, AP: 0, D: 1}
  Pulse pistol: {range: 12, A: 1, BS: 4+, S: 5, AP: 0, D: 1, abilities: [pistol]}
  Pulse rifle: {range: 30, A: 1, BS: 4+, S: 5, AP: 0, D: 1, abilities: [rapid fire 1]}
  Support turret: {range: 30, A: 2, BS: 5+, S: 5, AP: 0, D: 1, abilities: [indirect fire, twin-linked, 'only fires: stationary']}
  Twin pulse carbine: {range: 20, A: 2, BS: 5+, S: 5, AP: 0, D: 1, abilities: [assault, twin-linked]}
pack:
  faction_keywords: [T’au Empire]
  wargear:
    Guardian Drone: {rules: {Guardian Drone: ['-1 to be wounded: ranged']}}
    Gun Drone: {weapons: [Twin pulse carbine]}
    Marker Drone: {}
    Shield Drone: {rules: {Shield Drone: {bearer: [+1 wounds]}}}
  digests: {Suppression Volley: 5dc7a46c03, DS8 Support Turret: c74ff725c4, Guardian Drone: 60e8ca6da9, Gun Drone: e7f73a7a19, Marker Drone: 033b3b28a3, Shield Drone: 372eae5ca9, (models): 10323814bc, (options): fae98939f0}
