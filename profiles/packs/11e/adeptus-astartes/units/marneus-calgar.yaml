# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Marneus Calgar:
    faction: Ultramarines
    points: 180
    keywords: [adeptus astartes, chapter master, character, epic hero, imperium, infantry, marneus calgar, terminator, ultramarines]
    toughness: 6
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Gauntlets of Ultramar]
    rules:
      Codex Adept:
        unit: ['assault: ranged']
    can_lead: [Aggressor Squad, Eradicator Squad with Heavy Bolters, Eradicator Squad with Melta Rifles, Heavy Intercessor Squad, Assault Intercessor Squad, Bladeguard Veteran Squad, Company Heroes, Infernus Squad, Intercessor Squad, Sternguard Veteran Squad, Terminator Assault Squad, Terminator Squad, Victrix Honour Guard]
weapons:
  Gauntlets of Ultramar:
    modes:
      melee: {range: melee, A: 6, WS: 2+, S: 10, AP: -3, D: 3, abilities: [twin-linked]}
      overhead smash: {range: melee, A: 1, WS: 2+, S: 14, AP: -3, D: D3+3, abilities: [extra attacks, twin-linked]}
      ranged: {range: 18, A: 4, BS: 2+, S: 5, AP: -2, D: 2, abilities: [pistol, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes, Ultramarines]
  aliases: [Marneus Calgar in Armour of Antilochus]
