# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Pathfinder Team:
    faction: T’au Empire
    points: 85
    keywords: [grenades, infantry, markerlight, pathfinder team, t'au empire]
    toughness: 3
    save: 4+
    wounds: 1
    leadership: 7+
    models:
    - name: Pathfinder
      count: 9
      weapons: [Close combat weapon, Pulse carbine, Pulse pistol]
    - name: Pathfinder Shas’ui
      weapons: [Pulse pistol, Pulse carbine, Close combat weapon]
    rules:
      Target Uploaded: ['+1 skill: ranged and if the target is spotted', 'ignores cover: if the target is spotted']
    options:
    - model: [Pathfinder Shas’ui]
      with:
      - [Twin pulse carbine]
      - {rules: {Shield Drone: {source: wargear, bearer: [+1 wounds]}}}
      limits:
      - {of: [Shield Drone, Twin pulse carbine], up_to: 2}
    - model: [Pathfinder Shas’ui]
      with:
      - [Twin pulse carbine]
      - {rules: {Shield Drone: {source: wargear, bearer: [+1 wounds]}}}
      limits:
      - {of: [Shield Drone, Twin pulse carbine], up_to: 2}
    - model: [Pathfinder]
      replace: [Pulse carbine]
      with:
      - [Rail rifle]
      - {weapons: [Ion rifle], points: 5}
      up_to: 3
      limits:
      - {of: [Ion rifle, Rail rifle], up_to: 3}
    - model: [Pathfinder]
      with:
      - [Semi-automatic grenade launcher]
      limits:
      - {of: [Semi-automatic grenade launcher], up_to: 1}
    - model: [Pathfinder Shas’ui]
      with:
      - [Semi-automatic grenade launcher]
      limits:
      - {of: [Semi-automatic grenade launcher], up_to: 1}
    - model: [Pathfinder Shas’ui]
      with:
      - [Drone burst cannon]
      - {rules: {Grav-inhibitor Drone: {source: wargear, unit: [-2 to be charged]}}}
      - {rules: {Pulse Accelerator Drone: {source: wargear, unit: ['+6 range: weapon pulse carbines']}}}
weapons:
  Close combat weapon: {range: melee, A: 1, WS: 5+, S: 3, AP: 0, D: 1}
  Drone burst cannon: {range: 18, A: 4, BS: 5+, S: 5, AP: 0, D: 1}
  Ion rifle:
    modes:
      standard: {range: 30, A: 3, BS: 5+, S: 7, AP: -1, D: 1, abilities: [heavy]}
      overcharge: {range: 30, A: 3, BS: 5+, S: 8, AP: -2, D: 2, abilities: [hazardous, heavy]}
  Missile pod: {range: 30, A: 2, BS: 5+, S: 7, AP: -1, D: 2}
  Pulse carbine: {range: 20, A: 2, BS: 4+, S: 5, AP: 0, D: 1}
  Pulse pistol: {range: 12, A: 1, BS: 4+, S: 5, AP: 0, D: 1, abilities: [pistol]}
  Rail rifle: {range: 30, A: 1, BS: 5+, S: 10, AP: -4, D: 3, abilities: [devastating wounds, heavy]}
  Semi-automatic grenade launcher:
    modes:
      fusion: {range: 18, A: 1, BS: 4+, S: 6, AP: -1, D: 3}
      emp: {range: 18, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [anti-vehicle 4+, devastating wounds]}
  Twin pulse carbine: {range: 20, A: 2, BS: 5+, S: 5, AP: 0, D: 1, abilities: [assault, twin-linked]}
pack:
  faction_keywords: [T’au Empire]
  wargear:
    Recon Drone: {weapons: [Drone burst cannon]}
    Gun Drone: {weapons: [Twin pulse carbine]}
    Missile Drone: {weapons: [Missile pod]}
    Marker drone: {}
    Pulse Accelerator Drone: {rules: {Pulse Accelerator Drone: ['+6 range: weapon pulse carbines']}}
    Grav-inhibitor Drone: {rules: {Grav-inhibitor Drone: [-2 to be charged]}}
    Shield Drone: {rules: {Shield Drone: {bearer: [+1 wounds]}}}
  surcharges: {from_copy: 3, later: 15}
  digests: {Target Uploaded: ef46d78213, Marker Drone: 033b3b28a3, Pulse Accelerator Drone: e584d87289, Gun Drone: e7f73a7a19, Grav-inhibitor Drone: bf668e7624, Shield Drone: 372eae5ca9, Recon Drone: 82eff87017, (models): dcb45b9f6c, (options): 7c30d52399}
