# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Boss Snikrot:
    faction: Orks
    points: 80
    keywords: [boss snikrot, character, epic hero, explosives, infantry, orks, smoke]
    toughness: 5
    save: 5+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Slugga, Mork’s Teef]
    rules:
      Stealth: [stealth]
      Lone Operative: [lone operative]
    can_lead: [Kommandos]
weapons:
  Mork’s Teef: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2, abilities: [anti-infantry 2+, precision]}
  Slugga: {range: 12, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', pistol, precision]}
pack:
  faction_keywords: [Orks]
