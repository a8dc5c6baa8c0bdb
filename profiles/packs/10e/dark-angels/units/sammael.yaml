# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Sammael:
    faction: Dark Angels
    points: 115
    keywords: [adeptus astartes, captain, character, dark angels, epic hero, fly, grenades, imperium, mounted, ravenwing, sammael]
    toughness: 5
    save: 3+
    wounds: 7
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bolt Pistol, Master-crafted plasma cannon, Twin storm bolter, The Raven Sword]
    rules:
      Grand Master of the Ravenwing:
        leading: ['assault: ranged', '+1 to charge: if it could already advance and charge']
    can_lead: [Outrider Squad, Ravenwing Black Knights]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Master-crafted plasma cannon: {range: 36, A: D3, BS: 2+, S: 8, AP: -3, D: 2, abilities: [blast]}
  The Raven Sword: {range: melee, A: 6, WS: 2+, S: 6, AP: -3, D: 2, abilities: [sustained hits 2]}
  Twin storm bolter: {range: 24, A: 2, BS: 2+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
  digests: {Grand Master of the Ravenwing: '8536645572', Cut Off Their Escape: 441c7108fb, (models): 9246f697a0, (options): 8f60ef0745, (attachments): d701f7e2f4}
