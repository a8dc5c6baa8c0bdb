# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Suboden Khan:
    faction: White Scars
    points: 115
    keywords: [adeptus astartes, captain, character, epic hero, grenades, imperium, mounted, suboden khan, white scars]
    toughness: 5
    save: 3+
    wounds: 8
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Heavy Bolt Pistol, Onslaught gatling cannon, Stormtooth, Power sword]
    rules:
      Spear of Chogoris:
        unit: ['assault: ranged', '+1 to charge: if it could already advance and charge']
    can_lead: [Outrider Squad, Ravenwing Black Knights]
weapons:
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 2+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Onslaught gatling cannon: {range: 24, A: 8, BS: 2+, S: 5, AP: 0, D: 1, abilities: [devastating wounds]}
  Power sword: {range: melee, A: 8, WS: 2+, S: 5, AP: -2, D: 1}
  Stormtooth: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2, abilities: [anti-vehicle 4+, anti-monster 4+, lance]}
pack:
  faction_keywords: [Adeptus Astartes, White Scars]
  digests: {Spear of Chogoris: 6ff9d091fc, Skilled Riders: 1b6259d74d, (models): 02989af1b9, (options): ab27da8ab7, (attachments): 4de1690ec3}
