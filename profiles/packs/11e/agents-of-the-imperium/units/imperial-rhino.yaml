# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Imperial Rhino:
    faction: Agents of the Imperium
    points: 65
    keywords: [agents of the imperium, dedicated transport, frame, imperial rhino, imperium, smoke, transport, vehicle]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 6+
    weapons: [Storm bolter, Armoured tracks]
    rules:
      Firing Deck 2:
        bearer: [firing deck 2]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Self Repair:
        bearer: [regain 1 wound]
    options:
    - with:
      - [Hunter-killer missile]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Hunter-killer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D6, abilities: [one shot]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Agents of the Imperium]
  surcharges: {from_copy: 4, later: 10}
  digests: {Self Repair: 2cd991539b, (models): 37abcda929, (options): 39420a42a8}
