# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Taurox:
    faction: Astra Militarum
    points: 65
    keywords: [astra militarum, dedicated transport, frame, imperium, squadron, taurox, transport, vehicle]
    toughness: 8
    save: 3+
    wounds: 10
    leadership: 7+
    weapons: [Twin autocannon, Armoured tracks]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
    options:
    - with:
      - [Storm bolter]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Storm bolter: {range: 24, A: 2, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
  Twin autocannon: {range: 48, A: 2, BS: 4+, S: 9, AP: -1, D: 3, abilities: [twin-linked]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  surcharges: {from_copy: 4, later: 10}
  digests: {Rapid Deployment: a9c35365fc, (models): d417dcf121, (options): 5141f08ed5}
