# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Stealth Battlesuits:
    faction: T’au Empire
    points: 100
    keywords: [battlesuit, fly, grenades, infantry, markerlight, stealth, stealth battlesuits, t'au empire]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 7+
    models:
    - name: Stealth Shas’ui
      count: 4
      weapons: [Burst cannon, Battlesuit fists]
    - name: Stealth Shas’vre
      weapons: [Battlesuit fists, Burst cannon]
    rules:
      Stealth:
        bearer: [stealth]
      Forward Observers:
        friendly: ['reroll hits of 1: ranged and if these observers guide it', 'reroll wounds of 1: ranged and if these observers guide it']
    options:
    - replace: [Burst cannon]
      with:
      - [Fusion blaster]
      up_to: 2
    - model: [Stealth Shas’vre]
      with:
      - [Pulse pistol]
    - model: [Stealth Shas’vre]
      with:
      - [Twin pulse carbine]
weapons:
  Battlesuit fists: {range: melee, A: 2, WS: 5+, S: 4, AP: 0, D: 1}
  Burst cannon: {range: 18, A: 4, BS: 4+, S: 5, AP: 0, D: 1}
  Fusion blaster: {range: 12, A: 1, BS: 4+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Missile pod: {range: 30, A: 2, BS: 5+, S: 7, AP: -1, D: 2}
  Pulse pistol: {range: 12, A: 1, BS: 4+, S: 5, AP: 0, D: 1, abilities: [pistol]}
  Twin pulse carbine: {range: 20, A: 2, BS: 5+, S: 5, AP: 0, D: 1, abilities: [assault, twin-linked]}
pack:
  faction_keywords: [T’au Empire]
  wargear:
    Gun Drone: {weapons: [Twin pulse carbine]}
    Missile Drone: {weapons: [Missile pod]}
    Homing beacon: {}
    Marker drone: {}
  surcharges: {from_copy: 3, later: 10}
  digests: {Forward Observers: 88a4753e3a, Homing Beacon: 232a094f1d, Marker Drone: 033b3b28a3, Gun Drone: e7f73a7a19, (models): 4977c53885, (options): 820e1f05af}
