# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Sloppity Bilepiper:
    faction: Chaos Daemons
    points: 55
    keywords: [chaos, character, daemon, infantry, legiones daemonica, nurgle, shadow legion, sloppity bilepiper]
    toughness: 5
    wounds: 5
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Marotter]
    can_lead: [Plaguebearers]
weapons:
  Marotter: {range: melee, A: 4, WS: 3+, S: 5, AP: 0, D: 1, abilities: [lethal hits]}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Jolly Gutpipes: 5aec5024a6, Disease of Mirth: 7f5505b74b, (models): eb48b03dff, (options): df99bedcb3, (attachments): 23a64d484d}
