# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Avenger Strike Fighter:
    faction: Astra Militarum
    points: 130
    keywords: [aircraft, astra militarum, avenger strike fighter, fly, imperium, vehicle]
    toughness: 9
    save: 3+
    wounds: 14
    leadership: 7+
    weapons: [Avenger bolt cannon, Armoured hull, Heavy stubber, 2x Lascannon]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Damaged:
        bearer: [damaged 5]
weapons:
  Armoured hull: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Avenger bolt cannon: {range: 36, A: 10, BS: 4+, S: 6, AP: -1, D: 2, abilities: [sustained hits 1]}
  Heavy stubber: {range: 36, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3]}
  Lascannon: {range: 48, A: 1, BS: 4+, S: 12, AP: -3, D: D6+1}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  digests: {Fiery Vengeance: 7108aecebb, Damaged: bd4c4f4b01, (models): 90b00844e3, (options): 9cc65965e0}
