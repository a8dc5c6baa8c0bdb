# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Tidewall Droneport:
    faction: T’au Empire
    points: 85
    keywords: [fly, fortification, frame, t'au empire, tidewall droneport, transport, vehicle]
    toughness: 8
    save: 3+
    wounds: 10
    leadership: 7+
    weapons: [Drone defenders]
    rules:
      Firing Deck 11:
        bearer: [firing deck 11]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Fortification:
        enemy: ['-1 to be hit: ranged and non-weapon with pistol and if it is in combat only with fortifications']
      Tidewall Cover:
        friendly: ['in cover: ranged and if it is screened']
weapons:
  Drone defenders: {range: 20, A: 8, BS: 5+, S: 5, AP: 0, D: 1, abilities: [assault, twin-linked]}
  Missile pod: {range: 30, A: 2, BS: 5+, S: 7, AP: -1, D: 2}
  Twin pulse carbine: {range: 20, A: 2, BS: 5+, S: 5, AP: 0, D: 1, abilities: [assault, twin-linked]}
pack:
  faction_keywords: [T’au Empire]
  without: [For the Greater Good]
  wargear:
    Gun Drone: {weapons: [Twin pulse carbine]}
    Missile Drone: {weapons: [Missile pod]}
  digests: {Droneport: cd90bc0c89, Fortification: 389c760a5b, Tidewall Cover: 939d454e25, (models): 2d27eb7405, (options): 5ab5498bbc}
