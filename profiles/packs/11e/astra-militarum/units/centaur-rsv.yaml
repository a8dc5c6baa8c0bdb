# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Centaur RSV:
    faction: Astra Militarum
    points: 65
    keywords: [astra militarum, centaur rsv, dedicated transport, frame, imperium, smoke, squadron, transport, vehicle]
    toughness: 7
    save: 3+
    wounds: 10
    leadership: 7+
    weapons: [Pintle‑mounted heavy stubber, Armoured hull]
    rules:
      Firing Deck 12:
        bearer: [firing deck 12]
      Deadly Demise D3:
        bearer: [deadly demise D3]
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Pintle‑mounted heavy stubber: {range: 36, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  surcharges: {from_copy: 4, later: 10}
  digests: {Rapid Strike Vehicle: f8f80fbaac, (models): 62d30aad59, (options): baf53f3970}
