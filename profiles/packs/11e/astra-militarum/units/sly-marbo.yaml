# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Sly Marbo:
    faction: Astra Militarum
    points: 55
    keywords: [astra militarum, character, epic hero, grenades, imperium, infantry, regiment, sly marbo]
    toughness: 3
    save: 5+
    wounds: 4
    leadership: 7+
    weapons: [Ripper pistol, Envenomed blade]
    rules:
      Lone Operative: [lone operative]
      Stealth: [stealth]
weapons:
  Envenomed blade: {range: melee, A: 5, WS: 2+, S: 5, AP: -1, D: 2, abilities: [anti-infantry 2+, precision]}
  Ripper pistol: {range: 12, A: 3, BS: 2+, S: 5, AP: -1, D: 2, abilities: [anti-infantry 2+, pistol, precision]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  digests: {One-man Army: 7a3bcfa898, Like Fighting a Shadow: 4eb5b67500, Loner: c557187499, (models): 7b38596dc5, (options): 1f612a750f}
