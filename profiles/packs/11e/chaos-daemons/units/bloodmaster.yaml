# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Bloodmaster:
    faction: Chaos Daemons
    points: 65
    keywords: [bloodmaster, chaos, character, daemon, infantry, khorne, legiones daemonica, shadow legion]
    toughness: 4
    save: 5+
    wounds: 4
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Blade of blood]
    rules:
      Bloodmaster:
        leading: [+1 to wound]
    can_lead: [Bloodletters]
weapons:
  Blade of blood: {range: melee, A: 5, WS: 2+, S: 6, AP: -2, D: 3}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Bloodmaster: d1d20c223d, A Gory Path: 2fb2171b09, (models): 23aa6b8e88, (options): 69f27b415a, (attachments): 2ae982e7f5}
