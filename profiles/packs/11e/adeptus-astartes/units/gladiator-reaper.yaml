# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Gladiator Reaper:
    faction: Adeptus Astartes
    points: 165
    keywords: [adeptus astartes, frame, gladiator reaper, imperium, smoke, vehicle]
    toughness: 10
    save: 3+
    wounds: 12
    leadership: 6+
    weapons: [Armoured Hull, Defensive Array, Twin heavy onslaught gatling cannon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Damaged:
        bearer: [damaged 4]
      Reaping Tally: ['+1 ap: ranged and non-monster/vehicle']
weapons:
  Armoured Hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Defensive Array: {range: 24, A: 12, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 12]}
  Twin heavy onslaught gatling cannon: {range: 24, A: 12, BS: 3+, S: 6, AP: -1, D: 1, abilities: ['devastating wounds: non-monster/vehicle', 'sustained hits 2: non-monster/vehicle', twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  surcharges: {from_copy: 3, later: 20}
