# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Yvraine:
    faction: Aeldari
    points: 90
    keywords: [aeldari, character, epic hero, infantry, psyker, ynnari, yvraine]
    toughness: 3
    save: 6+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Storm of Whispers, Kha-vir]
    rules:
      Herald of Ynnead:
        friendly: ['reroll wounds of 1: melee and own aeldari and if the target is marked']
      Word of the Phoenix:
        leading: ['revive D3+1 models: if it rolls 2+']
    can_lead: [Corsair Voidreavers, Corsair Voidscarred, Guardian Defenders, Storm Guardians, Ynnari Incubi, Ynnari Kabalite Warriors, Ynnari Wyches]
weapons:
  Kha-vir: {range: melee, A: 5, WS: 2+, S: 4, AP: -3, D: 2, abilities: [devastating wounds]}
  Storm of Whispers: {range: 12, A: D6+3, BS: 2+, S: 2, AP: -2, D: 1, abilities: [anti-infantry 2+, devastating wounds, psychic]}
pack:
  faction_keywords: [Ynnari]
  wargear:
    Kha-vir, the Sword of Sorrows: {weapons: [Kha-vir]}
  digests: {Word of the Phoenix: bc625d00b4, Herald of Ynnead: 6e77547803, Servant of The Whispering God: d3f2d28323, (models): 8dc2f14eaf, (options): 0ca97ad77f, (attachments): 25d2b31cc7}
