# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Raider:
    faction: Drukhari
    points: 75
    keywords: [aeldari, dedicated transport, drukhari, fly, frame, raider, transport, vehicle]
    toughness: 8
    save: 4+
    wounds: 10
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Dark lance, Bladevanes and chainsnares]
    rules:
      Firing Deck 11:
        bearer: [firing deck 11]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Splinter Racks:
        bearer: ['reroll hits: ranged and weapon with anti and if it is empowered and has passengers']
      Vanguard of the Dark City (Visions of Butchery, 5 Wracks):
        bearer: ['+5 attacks: weapon bladevanes & chainsnares and if 5 wracks are aboard']
      Vanguard of the Dark City (Visions of Butchery, 10 Wracks):
        bearer: ['+10 attacks: weapon bladevanes & chainsnares and if 10 wracks are aboard']
      Vanguard of the Dark City (Aethersails):
        bearer: ['reroll charge: if it has passengers']
    options:
    - replace: [Dark lance]
      with:
      - [Disintegrator cannon]
weapons:
  Bladevanes and chainsnares: {range: melee, A: D3+3, WS: 4+, S: 6, AP: -1, D: 1}
  Dark lance: {range: 36, A: 1, BS: 3+, S: 12, AP: -3, D: D6+2}
  Disintegrator cannon: {range: 36, A: 3, BS: 3+, S: 6, AP: -3, D: 2}
pack:
  faction_keywords: [Drukhari]
  surcharges: {from_copy: 4, later: 10}
  digests: {Splinter Racks: 483b8da142, Vanguard of the Dark City: b97f353caa, (models): 5333ba67d5, (options): 1dab143522}
