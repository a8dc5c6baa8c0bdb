# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Suboden Khan:
    faction: White Scars
    points: 105
    keywords: [adeptus astartes, captain, character, epic hero, explosives, imperium, mounted, suboden khan, white scars]
    toughness: 6
    save: 3+
    wounds: 8
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Heavy Bolt Pistol, Onslaught gatling cannon, Power sword, Stormtooth]
    rules:
      Spear of Chogoris:
        unit: ['assault: ranged', '+1 to charge: if the assault doctrine is on']
    can_lead: [Outrider Squad]
weapons:
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 2+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Onslaught gatling cannon: {range: 24, A: 8, BS: 2+, S: 5, AP: 0, D: 1, abilities: [devastating wounds]}
  Power sword: {range: melee, A: 3, WS: 2+, S: 5, AP: -2, D: 1, abilities: [extra attacks, 'sustained hits 1: non-monster/vehicle']}
  Stormtooth: {range: melee, A: 6, WS: 2+, S: 7, AP: -3, D: 2, abilities: [anti-monster/vehicle 4+, lance]}
pack:
  faction_keywords: [Adeptus Astartes, White Scars]
