# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Tor Garadon:
    faction: Imperial Fists
    points: 90
    keywords: [adeptus astartes, captain, character, epic hero, gravis, imperial fists, imperium, infantry, tor garadon]
    toughness: 6
    save: 3+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Artificer grav-gun, Hand of Defiance]
    rules:
      Siege Captain: ['+2 strength: fortification/monster/vehicle', '+2 ap: fortification/monster/vehicle', '+2 damage: fortification/monster/vehicle']
      Signum Array:
        friendly: ['ignores cover: ranged and if the target is marked']
    can_lead: [Aggressor Squad, Eradicator Squad with Heavy Bolters, Eradicator Squad with Melta Rifles, Heavy Intercessor Squad]
weapons:
  Artificer grav-gun: {range: 18, A: 3, BS: 2+, S: 5, AP: -1, D: 2, abilities: [anti-vehicle 2+]}
  Hand of Defiance: {range: melee, A: 5, WS: 2+, S: 12, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Astartes, Imperial Fists]
