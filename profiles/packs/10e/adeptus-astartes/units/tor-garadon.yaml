# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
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
      Signum Array:
        leading: ['ignores cover: ranged']
      Siege Captain: ['+2 strength: monster/vehicle/fortification', '+2 ap: monster/vehicle/fortification', '+2 damage: monster/vehicle/fortification']
    can_lead: [Aggressor Squad, Eradicator Squad, Heavy Intercessor Squad, Indomitor Kill Team]
weapons:
  Artificer grav-gun: {range: 18, A: 2, BS: 2+, S: 5, AP: -1, D: 2, abilities: [anti-vehicle 2+]}
  Hand of Defiance: {range: melee, A: 5, WS: 2+, S: 12, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Astartes, Imperial Fists]
  digests: {Signum Array: 47ca098914, Siege Captain: e352891a26, (models): 18dd37c1fa, (options): 05edc4f218, (attachments): 6804df9abb}
