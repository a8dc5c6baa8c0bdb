# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Storm Speeder Thunderstrike:
    faction: Adeptus Astartes
    points: 135
    keywords: [adeptus astartes, fly, imperium, storm speeder thunderstrike, vehicle]
    toughness: 9
    save: 3+
    wounds: 11
    leadership: 6+
    weapons: [Stormfury missiles, Thunderstrike las-talon, Twin Icarus rocket pod, Close combat weapon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Thunderstrike:
        friendly: ['+1 to wound: ranged and own unit adeptus astartes and monster/vehicle and if the target is marked']
weapons:
  Close combat weapon: {range: melee, A: 4, WS: 3+, S: 4, AP: 0, D: 1}
  Stormfury missiles: {range: 48, A: 1, BS: 2+, S: 12, AP: -3, D: D6+1}
  Thunderstrike las-talon: {range: 36, A: 2, BS: 2+, S: 9, AP: -3, D: D6+1}
  Twin Icarus rocket pod: {range: 24, A: D3, BS: 3+, S: 8, AP: -1, D: 2, abilities: [twin-linked, anti-fly 2+]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Thunderstrike: 49355291fb, (models): 0e0e4e0ea4, (options): 72458707ea}
