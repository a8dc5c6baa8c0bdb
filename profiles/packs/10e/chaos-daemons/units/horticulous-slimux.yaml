# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Horticulous Slimux:
    faction: Chaos Daemons
    points: 120
    keywords: [chaos, character, daemon, epic hero, horticulous slimux, legiones daemonica, mounted, nurgle]
    toughness: 10
    save: 3+
    wounds: 10
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Acidic maw, Lopping shears]
    rules:
      Beast Handler:
        leading: [reroll charge]
    can_lead: [Beasts of Nurgle]
weapons:
  Acidic maw: {range: melee, A: 2, WS: 4+, S: 7, AP: -4, D: 3, abilities: [devastating wounds, extra attacks]}
  Lopping shears: {range: melee, A: 4, WS: 3+, S: 6, AP: -2, D: 3, abilities: [lethal hits]}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Beast Handler: ce61b85ac7, Seed the Garden of Nurgle: 5c897abbcd, (models): a6279cdb6a, (options): ada122d524, (attachments): 4b815e51cc}
