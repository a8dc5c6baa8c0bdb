# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Troupe Master:
    faction: Aeldari
    points: 75
    keywords: [aeldari, character, grenades, harlequins, infantry, troupe master]
    toughness: 3
    save: 6+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Shuriken pistol, Troupe Master’s blade]
    rules:
      Cegorach's Favour: ['reroll hits of 1: melee', '+1 to wound: melee']
    options:
    - replace: [Shuriken pistol]
      with:
      - [Neuro disruptor]
      - [Fusion pistol]
    - replace: [Troupe Master’s blade]
      with:
      - [Harlequin’s special weapon]
    can_lead: [Troupe]
weapons:
  Fusion pistol: {range: 6, A: 1, BS: 2+, S: 8, AP: -4, D: D6, abilities: [assault, melta 2, pistol]}
  Harlequin’s special weapon: {range: melee, A: 6, WS: 2+, S: 4, AP: -1, D: 2, abilities: [devastating wounds]}
  Neuro disruptor: {range: 12, A: 1, BS: 2+, S: 4, AP: -2, D: 1, abilities: [anti-infantry 2+, assault, pistol]}
  Shuriken pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: -1, D: 1, abilities: [assault, pistol]}
  Troupe Master’s blade: {range: melee, A: 5, WS: 2+, S: 5, AP: -2, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Harlequins]
  wargear:
    Flip Belt: {}
  digests: {Choreographer of War: 295b7f1916, Cegorach’s Favour: 35bdaf2727, Travelling Players: 2a7b700f7a, Flip Belt: 4b2c819301, (models): baee68a3dd, (options): f6998709dc, (attachments): 90bd1bb802}
