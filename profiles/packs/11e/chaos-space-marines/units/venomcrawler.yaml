# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Venomcrawler:
    faction: Chaos Space Marines
    points: 120
    keywords: [chaos, daemon, heretic astartes, vehicle, venomcrawler, walker]
    toughness: 9
    save: 3+
    wounds: 9
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Soulflayer tendrils and claws, 2x Excruciator cannon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Soul Eater:
        bearer: ['+1 attacks: if it has destroyed a unit']
weapons:
  Excruciator cannon: {range: 36, A: 6, BS: 3+, S: 6, AP: -1, D: 2}
  Soulflayer tendrils and claws: {range: melee, A: 6, WS: 3+, S: 6, AP: -1, D: 2}
pack:
  faction_keywords: [Heretic Astartes]
  surcharges: {from_copy: 3, later: 10}
  digests: {Soul Eater: a8b2e03289, (models): eaa2fd9318, (options): 201a34e8ba}
