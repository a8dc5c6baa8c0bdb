# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Goliath Truck:
    faction: Genestealer Cults
    points: 75
    keywords: [dedicated transport, frame, genestealer cults, goliath truck, great devourer, transport, vehicle]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 7+
    weapons: [Demolition charge cache, Heavy stubber, Armoured hull, Twin autocannon]
    rules:
      Firing Deck 6:
        bearer: [firing deck 6]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Fire Support:
        friendly: ['reroll wounds: ranged and if the target is marked and it disembarked']
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Demolition charge cache: {range: 8, A: D6, BS: 5+, S: 9, AP: -2, D: 2, abilities: [assault, blast, hazardous]}
  Heavy stubber: {range: 36, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3]}
  Twin autocannon: {range: 48, A: 2, BS: 4+, S: 9, AP: -1, D: 3, abilities: [twin-linked]}
pack:
  faction_keywords: [Genestealer Cults]
  without: [Cult Ambush]
  surcharges: {from_copy: 4, later: 10}
  digests: {Fire Support: 29ae943199, (models): afd1b7d7a1, (options): ffb7110c36}
