# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Storm Speeder Thunderstrike:
    faction: Adeptus Astartes
    points: 140
    keywords: [adeptus astartes, fly, frame, imperium, ravenwing, speeder, storm speeder thunderstrike, vehicle]
    toughness: 9
    save: 3+
    wounds: 11
    leadership: 6+
    weapons: [Armoured Impact, Stormfury Missile Launcher, Thunderstrike Icarus Rocket Pod, Thunderstrike las-talon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Thunderstrike: ['+1 to wound: ranged and monster/vehicle']
      Shattered Defences:
        friendly: ['+1 ap: ranged and monster/vehicle and own unit adeptus astartes and if the target is marked']
weapons:
  Armoured Impact: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Stormfury Missile Launcher: {range: 48, A: 2, BS: 3+, S: 10, AP: -3, D: D3+3}
  Thunderstrike Icarus Rocket Pod: {range: 24, A: 6, BS: 3+, S: 6, AP: -1, D: 2, abilities: [anti-fly 2+]}
  Thunderstrike las-talon: {range: 36, A: 2, BS: 3+, S: 10, AP: -3, D: D3+3}
pack:
  faction_keywords: [Adeptus Astartes]
  surcharges: {from_copy: 3, later: 10}
