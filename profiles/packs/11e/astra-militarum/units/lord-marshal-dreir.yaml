# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Lord Marshal Dreir:
    faction: Astra Militarum
    points: 70
    keywords: [astra militarum, character, epic hero, grenades, imperium, lord marshal dreir, mounted, officer]
    toughness: 4
    save: 4+
    wounds: 6
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Laspistol, Sabre of Sacrifice, Savage claws]
    rules:
      Feel No Pain 6+: [feel no pain 6+]
      Leading The Charge:
        unit: ['devastating wounds: melee and charged']
      Tough To Kill: [gets back up on 2+, gets back up with D3 wounds]
    can_lead: [Death Riders]
weapons:
  Laspistol: {range: 12, A: 1, BS: 3+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Sabre of Sacrifice: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 1, abilities: [anti-infantry 4+]}
  Savage claws: {range: melee, A: 2, WS: 4+, S: 4, AP: -1, D: 1, abilities: [extra attacks]}
pack:
  faction_keywords: [Astra Militarum]
  digests: {Tough To Kill: d82dab4d55, Leading The Charge: e36a47e6ea, Orders: be33fdf1a3, (models): 260ad45520, (options): 7166e8605c, (attachments): f09e5872a1}
