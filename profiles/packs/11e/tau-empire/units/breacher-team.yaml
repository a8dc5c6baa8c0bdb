# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Breacher Team:
    faction: T’au Empire
    points: 80
    keywords: [battleline, breacher team, fire warrior, grenades, infantry, markerlight, t'au empire]
    toughness: 3
    save: 4+
    wounds: 1
    leadership: 7+
    models:
    - name: Breacher Fire Warrior
      count: 9
      weapons: [Pulse blaster, Pulse pistol, Close combat weapon]
    - name: Breacher Fire Warrior Shas’ui
      weapons: [Pulse blaster, Pulse pistol, Close combat weapon, Support turret]
    rules:
      Breach and Clear: ['reroll wounds: ranged and if the target is on an objective']
    options:
    - model: [Breacher Fire Warrior Shas’ui]
      with:
      - {rules: {Guardian Drone: {source: wargear, unit: ['-1 to be wounded: ranged']}}}
      - [Twin pulse carbine]
      - {rules: {Shield Drone: {source: wargear, bearer: [+1 wounds]}}}
    - model: [Breacher Fire Warrior Shas’ui]
      with:
      - {rules: {Guardian Drone: {source: wargear, unit: ['-1 to be wounded: ranged']}}}
      - [Twin pulse carbine]
      - {rules: {Shield Drone: {source: wargear, bearer: [+1 wounds]}}}
weapons:
  Close combat weapon: {range: melee, A: 1, WS: 5+, S: 3, AP: 0, D: 1}
  Missile pod: {range: 30, A: 2, BS: 5+, S: 7, AP: -1, D: 2}
  Pulse blaster: {range: 10, A: 2, BS: 3+, S: 6, AP: -1, D: 1, abilities: [assault]}
  Pulse pistol: {range: 12, A: 1, BS: 4+, S: 5, AP: 0, D: 1, abilities: [pistol]}
  Support turret: {range: 30, A: 2, BS: 5+, S: 5, AP: 0, D: 1, abilities: [indirect fire, twin-linked, 'only fires: stationary']}
  Twin pulse carbine: {range: 20, A: 2, BS: 5+, S: 5, AP: 0, D: 1, abilities: [assault, twin-linked]}
pack:
  faction_keywords: [T’au Empire]
  wargear:
    Gun Drone: {weapons: [Twin pulse carbine]}
    Missile Drone: {weapons: [Missile pod]}
    Marker drone: {}
    Guardian Drone: {rules: {Guardian Drone: ['-1 to be wounded: ranged']}}
    Shield Drone: {rules: {Shield Drone: {bearer: [+1 wounds]}}}
  digests: {Breach and Clear: 5db85c784d, DS8 Support Turret: c74ff725c4, Marker Drone: 033b3b28a3, Guardian Drone: 60e8ca6da9, Gun Drone: e7f73a7a19, Shield Drone: 372eae5ca9, (models): 8adeaa67f9, (options): 075357c736}
