# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Epidemius:
    faction: Chaos Daemons
    points: 80
    keywords: [chaos, character, daemon, epic hero, epidemius, infantry, legiones daemonica, nurgle]
    toughness: 5
    save: 6+
    wounds: 8
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Balesword and Nurgling attendants]
    rules:
      Blessed by the Plague God:
        leading: [invulnerable 4+]
    can_lead: [Plaguebearers]
weapons:
  Balesword and Nurgling attendants: {range: melee, A: D6+3, WS: 3+, S: 5, AP: -2, D: 2, abilities: [lethal hits]}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Blessed by the Plague God: 1a8fc3197c, Tally of Pestilence: 9e54a3c775, (models): e43c0793de, (options): 40db326ab4, (attachments): 23a64d484d}
