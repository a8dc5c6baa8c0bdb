# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  The Silent King:
    faction: Necrons
    points: 400
    keywords: [character, epic hero, necrons, the silent king, triarch, vehicle]
    toughness: 10
    save: 2+
    leadership: 6+
    models:
    - name: Triarchal Menhir
      count: 2
      wounds: 5
      abilities: [invulnerable 4+]
      weapons: [Annihilator beam, Armoured bulk]
      rules:
        Triarch Abilities (Phaeron of the Stars):
          free_choice: unit
          unit: ['reroll hits of 1: non-own unit monster and if chosen', 'reroll wounds of 1: non-own unit monster and if chosen']
          friendly: ['reroll hits of 1: non-own unit monster and if chosen', 'reroll wounds of 1: non-own unit monster and if chosen']
        Triarch Abilities (Phaeron of the Blades):
          free_choice: unit
          unit: ['reroll charge: non-own unit monster and if chosen', '+1 strength: melee and non-own unit monster and if chosen']
          friendly: ['reroll charge: non-own unit monster and if chosen', '+1 strength: melee and non-own unit monster and if chosen']
    - name: Szarekh
      wounds: 16
      abilities: [invulnerable 4+]
      weapons: [Sceptre of Eternal Glory, Staff of Stars, Weapons of the Final Triarch]
      rules:
        Deadly Demise D6+3: [deadly demise D6+3]
        Triarch Abilities (Phaeron of the Stars):
          free_choice: unit
          unit: ['reroll hits of 1: non-own unit monster and if chosen', 'reroll wounds of 1: non-own unit monster and if chosen']
          friendly: ['reroll hits of 1: non-own unit monster and if chosen', 'reroll wounds of 1: non-own unit monster and if chosen']
        Triarch Abilities (Phaeron of the Blades):
          free_choice: unit
          unit: ['reroll charge: non-own unit monster and if chosen', '+1 strength: melee and non-own unit monster and if chosen']
          friendly: ['reroll charge: non-own unit monster and if chosen', '+1 strength: melee and non-own unit monster and if chosen']
        Damaged: [damaged 6, 'half attacks: damaged 6']
weapons:
  Annihilator beam: {range: 24, A: 1, BS: 2+, S: 14, AP: -4, D: 6}
  Armoured bulk: {range: melee, A: 1, WS: 4+, S: 4, AP: 0, D: 1}
  Sceptre of Eternal Glory: {range: 24, A: 2, BS: 2+, S: 10, AP: -3, D: 3, abilities: [devastating wounds]}
  Staff of Stars: {range: 24, A: 12, BS: 2+, S: 6, AP: -1, D: 1, abilities: [indirect fire]}
  Weapons of the Final Triarch: {range: melee, A: 12, WS: 2+, S: 8, AP: -3, D: 2, abilities: [lethal hits]}
pack:
  faction_keywords: [Necrons]
  digests: {Triarch Abilities: 56c3bc93bd, The Silent King: 95e8afdf67, Triarchal Menhirs: 85e53c9f6b, Supreme Commander: 43de35cf9a, Damaged: 7933fa66da, (models): b1ef37a7bb, (options): 09c9795920}
