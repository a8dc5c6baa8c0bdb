# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Warpsmith:
    faction: Chaos Space Marines
    points: 70
    keywords: [chaos, character, grenades, heretic astartes, infantry, warpsmith]
    toughness: 4
    save: 2+
    wounds: 4
    leadership: 6+
    weapons: [Plasma pistol, Melta tendril, Forge weapon, Flamer tendril]
    rules:
      Master of Mechanisms:
        friendly: ['+1 to hit: own heretic astartes and own vehicle and own unit vehicle', 'regain D3 wounds: own heretic astartes and own vehicle']
      Warpsmith: ['lone operative: if a friendly vehicle is near']
    can_lead: [Chosen, Havocs, Legionaries, Nemesis Claw, Red Corsairs Raiders]
weapons:
  Flamer tendril: {range: 12, A: D6, S: 3, AP: 0, D: 1, abilities: [ignores cover, pistol, torrent]}
  Forge weapon: {range: melee, A: 4, WS: 3+, S: 6, AP: -2, D: 2, abilities: [anti-vehicle 4+]}
  Melta tendril: {range: 6, A: 1, BS: 2+, S: 8, AP: -4, D: D3, abilities: [melta 2, pistol]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Warpsmith: 8b63fffc95, Master of Mechanisms: 02d4dff886, Enrage Machine Spirits: c38c534bfe, (models): 2d8fc2b4ca, (options): 094fbbbbf0, (attachments): 23afc64c29}
