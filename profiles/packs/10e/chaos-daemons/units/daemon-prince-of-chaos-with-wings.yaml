# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Daemon Prince of Chaos with Wings:
    faction: Chaos Daemons
    points: 180
    keywords: [chaos, character, daemon, daemon prince of chaos with wings, fly, legiones daemonica, monster]
    toughness: 9
    save: 2+
    wounds: 10
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Hellforged weapons, Infernal cannon]
    rules:
      Deadly Demise D3: [deadly demise D3]
      Malefic Destruction: ['+3 attacks: melee and weapon hellforged weapons and if used']
      Harbinger of Death (Lethal hits):
        free_choice: unit
        bearer: ['lethal hits: melee and weapon hellforged weapons and if chosen']
      Harbinger of Death (Precision):
        free_choice: unit
        bearer: ['precision: melee and weapon hellforged weapons and if chosen']
      Harbinger of Death (Sustained hits 1):
        free_choice: unit
        bearer: ['sustained hits 1: melee and weapon hellforged weapons and if chosen']
      Daemonic Allegiance (Khorne): ['+2 strength: weapon hellforged weapons and if chosen']
      Daemonic Allegiance (Tzeentch): ['+3 attacks: weapon infernal cannon and if chosen']
      Daemonic Allegiance (Nurgle): ['+1 toughness: if chosen']
weapons:
  Hellforged weapons:
    modes:
      strike: {range: melee, A: 6, WS: 2+, S: 8, AP: -2, D: 3}
      sweep: {range: melee, A: 14, WS: 2+, S: 6, AP: 0, D: 1}
  Infernal cannon: {range: 24, A: 3, BS: 2+, S: 5, AP: -1, D: 2}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Malefic Destruction: ea5f82d01a, Harbinger of Death: e7d6a2791d, Daemonic Allegiance: 9856a35f08, (models): d4708ab0ff, (options): a24f47aa7f}
