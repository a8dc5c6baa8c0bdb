# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Death Jester:
    faction: Aeldari
    points: 65
    keywords: [aeldari, character, death jester, harlequins, infantry]
    toughness: 3
    save: 6+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Shrieker cannon, Jester’s blade]
    rules:
      Lone Operative: [lone operative]
      Cruel Amusement (Ignores cover):
        free_choice: unit
        bearer: ['ignores cover: ranged and weapon shrieker cannon and if chosen']
      Cruel Amusement (Precision):
        free_choice: unit
        bearer: ['precision: ranged and weapon shrieker cannon and if chosen']
      Cruel Amusement (Sustained hits 3):
        free_choice: unit
        bearer: ['sustained hits 3: ranged and weapon shrieker cannon and if chosen']
weapons:
  Jester’s blade: {range: melee, A: 4, WS: 2+, S: 4, AP: 0, D: 1}
  Shrieker cannon: {range: 24, A: 3, BS: 2+, S: 6, AP: -2, D: 2}
pack:
  faction_keywords: [Harlequins]
  wargear:
    Flip Belt: {}
  digests: {Death is Not Enough: 4496195ed3, Cruel Amusement: ab2dbdc0c4, Travelling Players: 2a7b700f7a, Flip Belt: 4b2c819301, (models): 6a446d8298, (options): a5b19192a3}
