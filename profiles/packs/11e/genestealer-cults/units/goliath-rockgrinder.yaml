# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Goliath Rockgrinder:
    faction: Genestealer Cults
    points: 110
    keywords: [frame, genestealer cults, goliath rockgrinder, great devourer, transport, vehicle]
    toughness: 10
    save: 3+
    wounds: 10
    leadership: 7+
    weapons: [Heavy mining laser, Demolition charge cache, Drilldozer blade, Heavy stubber]
    rules:
      Firing Deck 6:
        bearer: [firing deck 6]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Damaged:
        bearer: [damaged 3]
    options:
    - replace: [Heavy mining laser]
      with:
      - [Heavy seismic cannon]
      - [Clearance incinerator]
weapons:
  Clearance incinerator: {range: 12, A: 2D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Demolition charge cache: {range: 8, A: D6, BS: 5+, S: 9, AP: -2, D: 2, abilities: [assault, blast, hazardous]}
  Drilldozer blade: {range: melee, A: 8, WS: 3+, S: 10, AP: -2, D: 2}
  Heavy mining laser: {range: 36, A: D3, BS: 4+, S: 12, AP: -3, D: D6+1, abilities: [blast]}
  Heavy seismic cannon: {range: 24, A: 4, BS: 4+, S: 8, AP: -2, D: D3, abilities: [rapid fire 2]}
  Heavy stubber: {range: 36, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3]}
pack:
  faction_keywords: [Genestealer Cults]
  without: [Cult Ambush]
  surcharges: {from_copy: 3, later: 10}
  digests: {Grinding Line-breaker: d883fbb6cd, Damaged: fca78a2254, (models): 3e403e87e0, (options): 4d27677457}
